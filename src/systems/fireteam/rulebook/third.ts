import { ours, source, type Chapter } from '../../../contract/rulebook.ts';

export const third: Chapter = {
  title: { en: 'Edition 3', fr: 'L’édition 3' },
  rules: [
    {
      id: 'F10',
      title: { en: 'The negative die', fr: 'Le dé négatif' },
      paragraphs: [
        source({
          en: 'An uncontrolled figure replaces one of its dice with a negative die, of another colour. That die always takes one of the kept places, and is subtracted: 4k3 showing 6, 4, 1 and a negative 3 makes 7. A total may be below nought.',
          fr: 'Une figurine incontrôlée remplace un de ses dés par un dé négatif, d’une autre couleur. Ce dé occupe toujours une des places gardées, et se soustrait : 4k3 donnant 6, 4, 1 et un 3 négatif fait 7. Un total peut être inférieur à zéro.',
        }),
      ],
    },
    {
      id: 'F11',
      title: { en: 'Movement and action points', fr: 'Points de mouvement et d’action' },
      paragraphs: [
        source({
          en: 'A movement point moves a figure {pointLength}″. An action point makes an attack, readies a cumbersome weapon, uses or charges a power, or becomes a movement point or a reserve point.',
          fr: 'Un point de mouvement déplace une figurine de {pointLength}″. Un point d’action sert à attaquer, à préparer une arme encombrante, à utiliser ou charger un pouvoir, ou devient un point de mouvement ou de réserve.',
        }),
        ours({
          en: 'Unless its card says otherwise, a figure has {movementPoints} movement and {actionPoints} action points each time that its unit is activated, and spends them in any order. Reserving takes all its action points and ends its activation. A power keeps its charge until it is used.',
          fr: 'Sauf mention de sa carte, une figurine reçoit {movementPoints} points de mouvement et {actionPoints} d’action à chaque activation de son unité, et les dépense dans l’ordre qu’elle veut. La mise en réserve prend tous ses points d’action et termine son activation. Un pouvoir garde sa charge jusqu’à son emploi.',
        }),
      ],
    },
    {
      id: 'F12',
      title: { en: 'Reserve points', fr: 'Points de réserve' },
      paragraphs: [
        source({
          en: 'Reserve points may be spent in answer to any enemy activation: to move, to shoot, to fight, or to charge or use a power.',
          fr: 'Les points de réserve se dépensent en réponse à toute activation ennemie : pour bouger, tirer, combattre, charger ou utiliser un pouvoir.',
        }),
        ours({
          en: 'A unit may react once in each activation, and again whenever it is attacked; one that declines has its chance anew at each further move. That comes after the enemy’s move and before its attack, or before the move if that would take away the shot. A reaction {counterReactions, select, true {may be answered with an attack by a unit that has not yet had its chance} other {cannot be reacted to}}.',
          fr: 'Une unité peut réagir une fois par activation, et encore chaque fois qu’elle est attaquée ; si elle s’abstient, chaque nouveau mouvement lui en redonne l’occasion. Celle-ci vient après le mouvement de l’ennemi et avant son attaque, ou avant ce mouvement s’il la privait de son tir. {counterReactions, select, true {Une unité qui n’a pas encore eu son occasion peut répondre à une réaction par une attaque} other {On ne réagit pas à une réaction}}.',
        }),
      ],
    },
    {
      id: 'F13',
      title: { en: 'Bulk', fr: 'L’encombrement' },
      paragraphs: [
        source({
          en: 'A weapon’s bulk is the number of action points that it takes to ready it. It may be fired unready, with a lower attack.',
          fr: 'L’encombrement d’une arme est le nombre de points d’action qu’il faut pour la préparer. Elle peut tirer sans cela, avec une attaque réduite.',
        }),
        ours({
          en: 'The attack loses {unreadyPenalty} for each point that is missing. A weapon stays ready until its figure moves.',
          fr: 'L’attaque perd {unreadyPenalty} par point manquant. Une arme reste prête jusqu’à ce que sa figurine bouge.',
        }),
      ],
    },
    {
      id: 'F14',
      title: { en: 'Suppression and templates', fr: 'Suppression et gabarits' },
      paragraphs: [
        source({
          en: 'Suppression points cancel reserve points, and take action points to clear. Cover makes a unit harder to suppress. Area weapons use templates.',
          fr: 'Les points de suppression annulent les points de réserve, et se retirent contre des points d’action. Un couvert rend une unité plus dure à supprimer. Les armes de zone emploient des gabarits.',
        }),
        ours({
          en: 'A figure that survives a suppressing attack rolls Mental, with its cover. If the attack is higher it takes a point, up to {mostSuppression}, and loses a reserve point. When activated it spends an action point on each, and cannot move while any remains.',
          fr: 'Une figurine qui survit à une attaque de suppression lance son Mental, couvert compris. Si l’attaque est plus haute, elle prend un point, jusqu’à {mostSuppression}, et perd un point de réserve. À son activation, elle dépense un point d’action pour chacun, et ne bouge pas tant qu’il en reste.',
        }),
        ours({
          en: 'In either edition, a template is centred on the target. One attack is rolled, and each {templatesHitFriends, select, true {figure, friend or foe,} other {enemy figure}} whose base it touches rolls Defence against that.',
          fr: 'Dans les deux éditions, un gabarit est centré sur la cible. On lance une seule attaque, et chaque figurine {templatesHitFriends, select, true {amie ou ennemie} other {ennemie}} dont il touche le socle y oppose sa Défense.',
        }),
      ],
    },
  ],
};
