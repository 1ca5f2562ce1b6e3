import { ours, published, source, type Chapter } from '../../../contract/rulebook.ts';

export const core: Chapter = {
  title: { en: 'Both editions', fr: 'Les deux éditions' },
  rules: [
    {
      id: 'F1',
      title: { en: 'Roll and keep', fr: 'Lancer et garder' },
      paragraphs: [
        source({
          en: 'Every roll is written XkY: roll X six-sided dice, and add up the best Y. Pools add, so 2k2 with a bonus of 1k1 is 3k3. This battle is played under edition {edition}.',
          fr: 'Tout jet s’écrit XkY : lancez X dés à six faces, et additionnez les Y meilleurs. Les jets s’ajoutent : 2k2 avec un bonus de 1k1 font 3k3. Cette bataille suit l’édition {edition}.',
        }),
      ],
    },
    {
      id: 'F2',
      title: { en: 'Figures, turns and attacks', fr: 'Figurines, tours et attaques' },
      paragraphs: [
        published({
          en: 'A figure has a Move, a Defence and a Mental, with its weapons, traits and powers. The players take turns to activate one unit each, until all have acted. An attack kills if its roll is higher than the target’s Defence roll; a tie does nothing.',
          fr: 'Une figurine a un Mouvement, une Défense et un Mental, avec ses armes, ses traits et ses pouvoirs. Les joueurs activent une unité chacun à leur tour, jusqu’à ce que toutes aient agi. Une attaque tue si son jet dépasse le jet de Défense de la cible ; une égalité reste sans effet.',
        }),
        ours({
          en: 'Unless its card says otherwise, a trooper moves {trooperMove}″ and has Defence {trooperDefence} and Mental {trooperMental}, and a leader has Mental {leaderMental}. A force costs {forcePoints} points at most, and comes from one army if it names one.',
          fr: 'Sauf mention de sa carte, un soldat a un Mouvement de {trooperMove}″, une Défense de {trooperDefence} et un Mental de {trooperMental}, et un meneur un Mental de {leaderMental}. Une force coûte au plus {forcePoints} points, et vient d’une seule armée si elle en nomme une.',
        }),
        ours({
          en: '{rearrange, select, true {Each side may first rearrange its figures in its zone.} other {Forces start where the scenario puts them.}} {initiative, select, roll {Each turn, the side that rolls higher on one die activates first.} alternate {The sides take it in turns to activate first.} first {The first side always activates first.} other {The second side always activates first.}}',
          fr: '{rearrange, select, true {Chaque camp peut d’abord replacer ses figurines dans sa zone.} other {Les forces commencent là où le scénario les place.}} {initiative, select, roll {À chaque tour, le camp qui fait le plus haut sur un dé active en premier.} alternate {Les camps activent en premier à tour de rôle.} first {Le premier camp active toujours en premier.} other {Le second camp active toujours en premier.}}',
        }),
        ours({
          en: 'Each figure moves in a straight line, through friends but not through enemies, and an inch of rough ground counts for {roughFactor}. In edition 2 a unit moves first, and each figure then uses one weapon, and its power too if it has one. It goes {runBonus}″ further if it charges, or does nothing else.',
          fr: 'Chaque figurine se déplace en ligne droite, à travers ses alliés mais non ses ennemis, et un pouce de terrain difficile en compte {roughFactor}. En édition 2, l’unité bouge d’abord, puis chaque figurine emploie une arme, et son pouvoir si elle en a un. Elle gagne {runBonus}″ si elle charge, ou ne fait rien d’autre.',
        }),
        ours({
          en: 'A shot needs range, from base to base, and sight, from centre to centre; figures never block sight. A figure uses the first of its weapons that reaches. Light cover adds {lightCover} to Defence against a shot, and heavy cover {heavyCover}. A wall or a hedge covers those within {wallReach}″ behind it.',
          fr: 'Un tir demande la portée, de socle à socle, et la vue, de centre à centre ; les figurines ne bloquent jamais la vue. Une figurine emploie la première de ses armes qui porte. Un couvert léger ajoute {lightCover} à la Défense contre un tir, et un couvert lourd {heavyCover}. Un muret ou une haie abrite jusqu’à {wallReach}″ en arrière.',
        }),
        ours({
          en: 'A unit attacks one unit at a time. Its attacks are spread over as many figures as they can be, the one that was aimed at and then the nearest first, and all are declared before any is rolled. {screenLeaders, select, true {A leader cannot be shot at by a figure that has a nearer target in his unit.} other {A leader can be shot at like anyone else.}}',
          fr: 'Une unité attaque une seule unité à la fois. Ses attaques se répartissent sur le plus de figurines possible, d’abord celle qui est visée puis les plus proches, et toutes sont déclarées avant le premier jet. {screenLeaders, select, true {Un meneur ne peut pas être visé par une figurine qui a une cible plus proche dans son unité.} other {Un meneur peut être visé comme tout autre.}}',
        }),
        ours({
          en: 'Enemies within {meleeReach}″ are in melee, and only a charge may end so near. A charge adds {chargeBonus} to its attacks. A figure in melee cannot shoot, {shootIntoMelee, select, true {can} other {cannot}} be shot at, and {leaveMelee, select, true {may} other {may not}} move away.',
          fr: 'Des ennemis à {meleeReach}″ ou moins sont en mêlée, et seule une charge peut finir si près. Une charge ajoute {chargeBonus} à ses attaques. Une figurine en mêlée ne peut pas tirer, {shootIntoMelee, select, true {peut} other {ne peut pas}} être visée, et {leaveMelee, select, true {peut} other {ne peut pas}} s’éloigner.',
        }),
        ours({
          en: 'At the end of each turn, an objective scores {objectiveScore} for the side with more figures within {objectiveReach}″ of it. Each enemy figure removed scores its share of its unit’s cost. After {turns, plural, one {one turn} other {# turns}} the higher score wins. A side with no figure left loses at once.',
          fr: 'À la fin de chaque tour, un objectif rapporte {objectiveScore} au camp qui a le plus de figurines à {objectiveReach}″ ou moins. Chaque figurine ennemie retirée rapporte sa part du coût de son unité. Après {turns, plural, one {un tour} other {# tours}}, le plus haut score l’emporte. Un camp qui n’a plus de figurine perd aussitôt.',
        }),
      ],
    },
    {
      id: 'F3',
      title: { en: 'Control and rout', fr: 'Contrôle et déroute' },
      paragraphs: [
        source({
          en: 'Before it acts, a figure is checked for control.',
          fr: 'Avant d’agir, on vérifie si une figurine est contrôlée.',
        }),
        published({
          en: 'It is controlled if it is within its leader’s radius. Leaders and lone figures always are. A unit that loses its leader, or a figure when at half strength, tests Mental or routs.',
          fr: 'Elle l’est si elle se trouve dans le rayon de son meneur. Les meneurs et les figurines isolées le sont toujours. Une unité qui perd son meneur, ou une figurine à demi-effectif, teste son Mental ou part en déroute.',
        }),
        ours({
          en: 'The radius is {controlRadius}″. Lost control spoils attacks, and no other roll: {uncontrolled, select, edition {see F5 and F10} fives {here sixes count as fives in either edition} negative {here one die is negative in either edition} other {but not in this battle}}.',
          fr: 'Le rayon est de {controlRadius}″. La perte de contrôle gâte les attaques, et aucun autre jet : {uncontrolled, select, edition {voir F5 et F10} fives {ici, les 6 valent 5 dans les deux éditions} negative {ici, un dé est négatif dans les deux éditions} other {mais pas dans cette bataille}}.',
        }),
        ours({
          en: 'The rout test needs {routTest}. It is taken once, after a volley that kills the leader, or kills anyone and leaves half the unit or less. A unit that fails is removed. {promotion, select, true {A unit with no leader is out of control until the end of the turn, when a trooper takes over with his own Mental.} other {A unit with no leader stays out of control.}}',
          fr: 'Le test de déroute demande {routTest}. On le passe une fois, après une salve qui tue le meneur, ou qui tue et laisse la moitié de l’unité ou moins. L’unité qui échoue est retirée. {promotion, select, true {Sans meneur, une unité est incontrôlée jusqu’à la fin du tour, où un soldat prend la tête avec son propre Mental.} other {Sans meneur, une unité reste incontrôlée.}}',
        }),
      ],
    },
    {
      id: 'F4',
      title: { en: 'Support and powers', fr: 'Soutien et pouvoirs' },
      paragraphs: [
        source({
          en: 'In place of attacking, a figure may support one attack, and adds {supportBonus} to it. Powers are resolved before attacks.',
          fr: 'Au lieu d’attaquer, une figurine peut soutenir une attaque, à laquelle elle ajoute {supportBonus}. Les pouvoirs se résolvent avant les attaques.',
        }),
        ours({
          en: 'An attack takes {mostSupporters, plural, =0 {no supporter} one {one supporter at most} other {# supporters at most}}, who must be able to attack the same figure. The best weapon in the team makes the attack. Powers, and weapons that have a template or suppress, neither give support nor take it.',
          fr: 'Une attaque reçoit {mostSupporters, plural, =0 {zéro soutien} one {un soutien au plus} other {# soutiens au plus}}, de figurines capables d’attaquer la même cible. La meilleure arme de l’équipe porte l’attaque. Les pouvoirs, et les armes à gabarit ou à suppression, ne donnent ni ne reçoivent de soutien.',
        }),
        ours({
          en: 'A bolt is a ranged attack. Darkness rises just in front of an enemy, and nothing is seen into, out of or across it. A link keeps one friendly unit in control, and lends it the caster’s Mental. Both last until their caster falls or has been activated {powersLast, plural, one {again} other {# times more}}.',
          fr: 'Un trait est une attaque à distance. Les ténèbres se dressent juste devant un ennemi, et l’on ne voit ni dedans ni au travers. Un lien garde une unité alliée sous contrôle, et lui prête le Mental du lanceur. Tous deux durent jusqu’à ce que leur lanceur tombe ou soit activé {powersLast, plural, one {de nouveau} other {# fois de plus}}.',
        }),
      ],
    },
  ],
};
