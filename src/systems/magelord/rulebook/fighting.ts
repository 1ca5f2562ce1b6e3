import { ours, source, type Chapter } from '../../../contract/rulebook.ts';

export const fighting: Chapter = {
  title: { en: 'Attacks, powers and factions', fr: 'Attaques, pouvoirs et factions' },
  rules: [
    {
      id: 'M5',
      title: { en: 'Attacks', fr: 'Les attaques' },
      paragraphs: [
        source({
          en: 'Roll two dice and add the Attack. If that is at least the target’s Defence, it is a hit. The defender rolls nothing.',
          fr: 'Lancez deux dés et ajoutez l’Attaque. Si le total atteint la Défense de la cible, c’est une touche. Le défenseur ne lance rien.',
        }),
        ours({
          en: 'Each figure attacks once in its turn: an enemy that it touches, or one within its range. A hit takes {hitLife} Life, and a figure with none left is destroyed.',
          fr: 'Chaque figurine attaque une fois à son tour : un ennemi qu’elle touche, ou un ennemi à sa portée. Une touche retire {hitLife} en Vie, et une figurine qui n’en a plus est détruite.',
        }),
        ours({
          en: 'A shot needs sight, from centre to centre: one sees into a wood or onto a hill, but not across. It is at −{coverPenalty} if the target stands in cover, or within {wallReach}″ behind a wall or a hedge. A figure that touches an enemy {shootEngaged, select, true {may still} other {cannot}} shoot.',
          fr: 'Un tir demande une ligne de vue, de centre à centre : on voit dans un bois ou sur une colline, mais pas au-delà. Il subit −{coverPenalty} si la cible est à couvert, ou à {wallReach}″ au plus derrière un muret ou une haie. Une figurine au contact d’un ennemi {shootEngaged, select, true {peut encore} other {ne peut pas}} tirer.',
        }),
        ours({
          en: '{screening, select, true {A figure is screened from the enemy’s shots and powers if the line of sight crosses the base of one of its friends.} other {Figures never block sight.}}',
          fr: '{screening, select, true {Une figurine est à l’abri des tirs et des pouvoirs ennemis si la ligne de vue coupe le socle d’un de ses alliés.} other {Les figurines ne bloquent jamais la vue.}}',
        }),
      ],
    },
    {
      id: 'M6',
      title: { en: 'The mage', fr: 'Le mage' },
      paragraphs: [
        source({
          en: 'Each of a mage’s powers has its own number. It works if two dice reach that number.',
          fr: 'Chaque pouvoir d’un mage a son seuil. Il agit si deux dés atteignent ce seuil.',
        }),
        ours({
          en: 'In its attack phase a mage may try {powersATurn, plural, one {one power} other {# powers}}, as well as attacking, and even in melee. The target must be in range and sight; the mage counts as its own friend. A power with a radius also falls on the target’s friends within it. A special rule that a power gives lasts until the mage’s next turn.',
          fr: 'À sa phase d’attaque, un mage peut tenter {powersATurn, plural, one {# pouvoir} other {# pouvoirs}}, en plus de son attaque, et même en mêlée. La cible doit être à portée et en vue ; le mage compte parmi ses propres alliés. Un pouvoir doté d’un rayon atteint aussi les alliés de la cible qui s’y trouvent. Une règle spéciale donnée par un pouvoir dure jusqu’au prochain tour du mage.',
        }),
        ours({
          en: 'A summoned figure appears touching the target, if there is room: on the mage’s side of an enemy, or on the enemy’s side of a friend. It may attack at once. A band has at most {mostSummoned} at a time.',
          fr: 'Une figurine invoquée apparaît au contact de la cible, s’il y a la place : du côté du mage pour un ennemi, du côté de l’ennemi pour un allié. Elle peut attaquer aussitôt. Une bande en a au plus {mostSummoned} à la fois.',
        }),
        ours({
          en: '{mageIsVital, select, true {Whoever loses their mage loses the battle.} other {A band that loses its mage fights on to the last, and each of its commanders is in command.}} After {turns, plural, one {one turn} other {# turns}}, each side scores the cost of the enemies destroyed, {summonedScore, select, true {including} other {but not}} those that were summoned, and the higher score wins. {woundsBreakTies, select, true {If the scores are level, the side whose survivors have lost less Life wins.} other {Level scores are a draw.}}',
          fr: '{mageIsVital, select, true {Qui perd son mage perd la bataille.} other {Une bande qui perd son mage se bat jusqu’au bout, et chacun de ses commandants commande.}} Après {turns, plural, one {un tour} other {# tours}}, chaque camp marque le coût des ennemis détruits, {summonedScore, select, true {y compris} other {hormis}} les figurines invoquées, et le meilleur score l’emporte. {woundsBreakTies, select, true {À égalité, le camp dont les survivants ont perdu le moins de Vie gagne.} other {À égalité, la partie est nulle.}}',
        }),
      ],
    },
    {
      id: 'M7',
      title: { en: 'Factions', fr: 'Les factions' },
      paragraphs: [
        source({
          en: 'Each faction has its own way of fighting. One is all-round. One is evasive, with summoned figures that are strong but fragile. One is a necromancer’s swarm, one a horde of charging brutes, and one a company of forest archers.',
          fr: 'Chaque faction a sa façon de combattre. L’une est polyvalente. Une autre se dérobe, et invoque des créatures puissantes mais fragiles. Viennent ensuite la nuée d’un nécromancien, une horde de brutes qui chargent, et une compagnie d’archers des forêts.',
        }),
        ours({
          en: 'Ours are, in that order, the Lantern League, the Veiled Caravan, the Ossuary Choir, the Thunderhide Clans and the Briar Wardens. Each has a mage with three powers, a commander and three kinds of trooper. A band takes its figures from {mixedBands, select, true {any faction} other {one faction only}}.',
          fr: 'Les nôtres sont, dans cet ordre, la Ligue des Lanternes, la Caravane voilée, le Chœur de l’Ossuaire, les Clans Cuir-Tonnerre et les Veilleurs des Ronces. Chacune a un mage doté de trois pouvoirs, un commandant et trois sortes de troupiers. Une bande recrute dans {mixedBands, select, true {toutes les factions} other {une seule faction}}.',
        }),
      ],
    },
  ],
};
