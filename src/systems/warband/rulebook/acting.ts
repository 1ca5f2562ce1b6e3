import { ours, published, source, type Chapter } from '../../../contract/rulebook.ts';
import { stickNamed } from '../settings/reaches.ts';

const FOOT = stickNamed('footStick');

export const acting: Chapter = {
  title: { en: 'Bands and turns', fr: 'Les bandes et les tours' },
  rules: [
    {
      id: 'W1',
      title: { en: 'Figures and bands', fr: 'Figurines et bandes' },
      paragraphs: [
        published({
          en: 'A figure has a Quality, from 2+ to 6+, which is the die that it needs to do as it is told: lower is better. It also has a Combat score, and may have special rules. Its cost is {combatCost} for each point of Combat, plus the costs of its rules, all multiplied by 7 less its Quality and then halved. Halves round up, and no figure is free.',
          fr: 'Une figurine a une Qualité, de 2+ à 6+ : c’est le dé qu’il lui faut pour obéir, et plus il est bas, mieux c’est. Elle a aussi une valeur de Combat, et parfois des règles spéciales. Pour son coût, comptez {combatCost} par point de Combat, ajoutez le coût de ses règles, multipliez par 7 moins sa Qualité, puis divisez par deux. Les moitiés s’arrondissent au-dessus, et aucune figurine n’est gratuite.',
        }),
        published({
          en: 'A band costs at most {bandPoints} points, of which personalities, such as leaders and great casters, may take one in {personalityShare}.',
          fr: 'Une bande coûte au plus {bandPoints} points, dont un sur {personalityShare} peut aller aux personnalités, comme les chefs et les grands lanceurs de sorts.',
        }),
        ours({
          en: 'Figures stand on round bases, and have no front or rear. Distances are measured between the edges of bases. The scenario sets each band out in its zone{rearrange, select, true {, where its player may rearrange it} other {}}.',
          fr: 'Les figurines sont sur des socles ronds, sans avant ni arrière. Les distances se mesurent de bord à bord. Le scénario dispose chaque bande dans sa zone{rearrange, select, true {, où son joueur peut la réarranger} other {}}.',
        }),
      ],
    },
    {
      id: 'W2',
      title: { en: 'Activation', fr: 'L’activation' },
      paragraphs: [
        published({
          en: 'In your turn, pick a figure that has not yet acted, and choose how many dice to risk, from 1 to {activationDice}. Each die that reaches its Quality is an action; a 1 always fails and a 6 always succeeds. On {turnoverFailures} failures or more, the figure spends what actions it has, and then your turn is over, however many figures were still waiting.',
          fr: 'À votre tour, choisissez une figurine qui n’a pas encore agi, et le nombre de dés à risquer, de 1 à {activationDice}. Chaque dé qui atteint sa Qualité donne une action ; un 1 échoue toujours et un 6 réussit toujours. À partir de {turnoverFailures} échecs, la figurine dépense les actions obtenues, puis votre tour s’achève, même si d’autres attendaient encore.',
        }),
        ours({
          en: '{firstTurn, select, rolled {Each player rolls a die before the battle, and the higher} firstBand {The scenario’s first band} other {The scenario’s second band}} takes the first turn. You may end your turn whenever you are to pick a figure.',
          fr: '{firstTurn, select, rolled {Avant la bataille, chaque joueur lance un dé, et le meilleur} firstBand {La première bande du scénario} other {La seconde bande du scénario}} joue en premier. Vous pouvez terminer votre tour au lieu de choisir une figurine.',
        }),
      ],
    },
    {
      id: 'W3',
      title: { en: 'Actions and sticks', fr: 'Actions et réglettes' },
      paragraphs: [
        published({
          en: `Everything is measured with three sticks: Short ({shortStick} mm), Medium ({mediumStick} mm) and Long ({longStick} mm). For one action a figure moves in a straight line as far as its stick, which is ${FOOT.en} on foot and {brokenSticks, plural, =0 {the same} one {one stick shorter} other {# sticks shorter}} in broken ground; or it attacks, once an activation; or it stands up.`,
          fr: `Tout se mesure avec trois réglettes\u00a0: la Courte ({shortStick} mm), la Moyenne ({mediumStick} mm) et la Longue ({longStick} mm). Pour une action, une figurine avance en ligne droite de sa réglette, la ${FOOT.fr} à pied et {brokenSticks, plural, =0 {la même} one {une taille de moins} other {# tailles de moins}} en terrain accidenté\u00a0; ou bien elle attaque, une fois par activation\u00a0; ou bien elle se relève.`,
        }),
        published({
          en: 'For {strongActions, plural, one {one action} other {# actions}}, an attack is a power blow or an aimed shot, which takes {powerBlow} from the enemy’s roll. A transfixed figure breaks free for {breakFreeActions, plural, one {one action} other {# actions}}.',
          fr: 'Pour {strongActions, plural, one {une action} other {# actions}}, l’attaque devient un coup puissant ou un tir visé, qui retire {powerBlow} au jet de l’ennemi. Une figurine paralysée se libère pour {breakFreeActions, plural, one {une action} other {# actions}}.',
        }),
        ours({
          en: 'A move may pass through {throughFriends, select, true {friends but not through} other {neither friends nor}} enemies, and ends on touching a standing enemy. Crossing a wall {wallsHinder, select, true {counts as broken ground} other {costs nothing}}. A figure that can afford to break free or stand up always does so first.',
          fr: 'Un déplacement {throughFriends, select, true {traverse les alliés mais pas} other {ne traverse ni les alliés ni}} les ennemis, et s’arrête au contact d’un ennemi debout. Franchir un mur {wallsHinder, select, true {compte comme un terrain accidenté} other {ne coûte rien}}. Une figurine qui a de quoi se libérer ou se relever commence toujours par là.',
        }),
      ],
    },
    {
      id: 'W4',
      title: { en: 'Free moves', fr: 'Les déplacements libres' },
      paragraphs: [
        source({
          en: 'A figure more than {freeMoveLongs, plural, one {one Long} other {# Longs}} from every active enemy may move without rolling. However slow it is, and whatever the ground, a figure can always move the width of its base for an action.',
          fr: 'Une figurine à plus de {freeMoveLongs, plural, one {une Longue} other {# Longues}} de tout ennemi actif peut se déplacer sans jet. Si lente soit-elle, et quel que soit le terrain, une figurine peut toujours avancer de la largeur de son socle pour une action.',
        }),
        ours({
          en: 'A free move is {freeMoves, plural, one {a single move} other {up to # moves}}, and is the figure’s whole activation.',
          fr: 'Un déplacement libre {freeMoves, plural, one {est un seul déplacement} other {compte jusqu’à # déplacements}}, et tient lieu d’activation.',
        }),
      ],
    },
  ],
};
