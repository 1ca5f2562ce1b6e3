import type { Messages } from '../../../text/words.ts';

/** Cards, rosters and the reference sheet. */
export const paperMessages = {
  'card.cost': {
    en: '{cost, plural, one {one point} other {# points}}',
    fr: '{cost, plural, one {un point} other {# points}}',
  },
  'roster.unit': { en: 'Unit', fr: 'Unité' },
  'roster.attributes': { en: 'Attributes', fr: 'Attributs' },
  'roster.fatigue': { en: 'Fatigue', fr: 'Fatigue' },
  'roster.general': { en: '{unit} (general)', fr: '{unit} (général)' },
  'roster.bag': { en: '{blue} blue dice and {red} red.', fr: '{blue} dés bleus et {red} rouges.' },
  'roster.pool': {
    en: 'At {quarter, plural, one {one failure} other {# failures}}, fatigued value 4 routs; at {half}, value 4 and fatigued value 3; at {threeQuarters}, all but fresh value 2; at {all}, everyone.',
    fr: 'Dès {quarter, plural, one {un échec} other {# échecs}}, les valeurs 4 fatiguées déroutent ; dès {half}, les 4, et les 3 fatiguées ; dès {threeQuarters}, tout sauf les 2 fraîches ; dès {all}, toute l’armée.',
  },
  'roster.colours': {
    en: 'Total {total}: green at {green}, blue at {blue}, black at {black}, red at {red}.',
    fr: 'Total {total} : vert à {green}, bleu à {blue}, noir à {black}, rouge à {red}.',
  },
  'roster.breaks': {
    en: 'The army breaks with {units} units gone.',
    fr: 'L’armée est brisée à {units} unités perdues.',
  },
  'brief.command': { en: 'Command', fr: 'Commandement' },
  'brief.bag': {
    en: 'Stake 1 to {initiativeDice} blue dice in secret and roll them. The higher total starts.\nPick a unit and draw its value in dice: −{chainBonus} if it touches the one just activated in its division, +{noFocusPenalty} without the focus, +{farPenalty} if over {farSteps} steps from its division. Draw one at least.\nA red passes the phase after this activation. With {stallReds} reds the unit does nothing.\nA red when the other bag has none ends the turn, as do two phases with no draw.',
    fr: 'Misez en secret de 1 à {initiativeDice} dés bleus et lancez-les. Le plus haut total commence.\nChoisissez une unité et piochez sa valeur en dés : −{chainBonus} si elle touche celle de sa division activée juste avant, +{noFocusPenalty} sans le focus, +{farPenalty} à plus de {farSteps} pas de sa division. Un dé au moins.\nUn rouge fait passer la main après cette activation. Avec {stallReds} rouges, l’unité ne fait rien.\nUn rouge quand l’autre pioche n’en a plus finit le tour, comme deux phases sans tirage.',
  },
  'brief.divisions': {
    en: 'Deal {divisionCards} cards each. Both play one, and the higher starts.\nActivate units of one division, each with a court card or a card over its manoeuvre. Replace played cards. Then drop one and hand over.\nOr pass, and trade your hand for one card fewer.\nA card also buys a reaction. Two passes running, or the last joker, end the turn.',
    fr: 'Distribuez {divisionCards} cartes à chacun. Chacun en abat une, et la plus forte commence.\nActivez des unités d’une division, chacune avec une figure ou une carte supérieure à sa manœuvre. Remplacez les cartes jouées, puis écartez-en une et passez la main.\nOu passez, et changez votre main contre une carte de moins.\nUne carte paie aussi une réaction. Deux passes de suite, ou le dernier joker, finissent le tour.',
  },
  'brief.suits': {
    en: 'Shuffle the hearts and spades, and turn a card. Its suit says whose it is.\nFrom 2 to 10, activate up to {groupSize} touching units of a division.\nA court card does the same, or activates one unit again, or is kept for a reaction or +{cardBonus} allowance.\nAn ace ends the turn.',
    fr: 'Battez les cœurs et les piques, puis retournez une carte. Sa couleur dit à qui elle revient.\nDu 2 au 10, activez jusqu’à {groupSize} unités contiguës d’une division.\nUne figure fait de même, ou réactive une unité, ou se garde pour une réaction ou +{cardBonus} en tolérance.\nUn as finit le tour.',
  },
  'brief.hand': {
    en: 'Hold {handCards} cards. Roll to see who starts, then alternate.\nPlay a court card, or one of at least their manoeuvre, on up to {groupSize} touching units. Over {commandRadius} steps from the general it must be a spade.\nSuch a card and a court card buy a reaction. A pass swaps a card.\nThe last joker ends the turn.',
    fr: 'Gardez {handCards} cartes en main. Tirez au dé qui commence, puis alternez.\nJouez une figure, ou une carte au moins égale à leur manœuvre, sur {groupSize} unités contiguës au plus. À plus de {commandRadius} pas du général, il faut un pique.\nUne telle carte et une figure paient une réaction. Passer change une carte.\nLe dernier joker finit le tour.',
  },
  'brief.moving': { en: 'Moving', fr: 'Mouvement' },
  'brief.formation': { en: 'Formation', fr: 'Formation' },
  'brief.limit': { en: 'Destroyed at', fr: 'Anéantie à' },
  'brief.move': {
    en: 'Move twice if over {marchSteps} steps from the enemy. Close order wheels {wheel}° and stays out of broken ground. Only dispersed units enter difficult ground. A change between preferred formations is free; any other takes the activation.',
    fr: 'Deux mouvements à plus de {marchSteps} pas de l’ennemi. L’ordre serré pivote de {wheel}° et évite le terrain accidenté. Seul l’ordre dispersé entre en terrain difficile. Un changement entre formations préférées est gratuit ; tout autre prend l’activation.',
  },
  'brief.attacking': { en: 'Attacking', fr: 'Attaque' },
  'brief.attack': {
    en: 'Roll {activation, select, bag {the dice drawn} other {the unit’s value in dice}}, needing {attackNeed}+. The attack lands if the failures are within the allowance. Bows reach {bowRange} steps.',
    fr: 'Lancez {activation, select, bag {les dés piochés} other {la valeur de l’unité en dés}}, à {attackNeed}+. L’attaque porte si les échecs ne dépassent pas la tolérance. Les arcs portent à {bowRange} pas.',
  },
  'brief.hit': {
    en: 'Out of close order, a unit that is hit falls back {fallBack} steps. Skirmishers with {uselessAt} fatigue cannot attack.{disorder, select, true { A flank hit in melee puts close order into loose.} other {}}',
    fr: 'Hors de l’ordre serré, une unité touchée recule de {fallBack} pas. Des tirailleurs à {uselessAt} de fatigue n’attaquent plus.{disorder, select, true { Un coup de flanc en mêlée fait passer l’ordre serré en ordre lâche.} other {}}',
  },
  'brief.pool': {
    en: 'A lost unit adds {poolBase} dice less its value to the morale pool. When a phase ends with a unit destroyed, roll the pool, needing {poolNeed}+, and read the failures on the roster.',
    fr: 'Une unité perdue ajoute {poolBase} dés de moral moins sa valeur. À la fin d’une phase où une unité est anéantie, lancez-les à {poolNeed}+ et lisez les échecs sur la feuille d’armée.',
  },
  'brief.colours': {
    en: 'When a unit is destroyed, roll its morale in dice of the army’s colour: white {whiteNeed}+, green {greenNeed}+, blue {blueNeed}+, black {blackNeed}+, red {redNeed}+. Units whose morale less fatigue is no more than the failures rout.',
    fr: 'Quand une unité est anéantie, lancez son moral en dés de la couleur de l’armée : blanc {whiteNeed}+, vert {greenNeed}+, bleu {blueNeed}+, noir {blackNeed}+, rouge {redNeed}+. Les unités dont le moral moins la fatigue ne dépasse pas les échecs déroutent.',
  },
  'brief.dread': {
    en: '{activation, select, bag {Each destroyed unit adds {redsAdded} red to its bag. } other {}}An enemy on the flank, a fallen neighbour or a lost general counts as {dread} fatigue in a test. An army breaks at {breakPercent}% of its units.',
    fr: '{activation, select, bag {Chaque unité anéantie ajoute {redsAdded} rouge à sa pioche. } other {}}Un ennemi sur le flanc, un voisin tombé ou un général perdu vaut {dread} de fatigue dans un test. Une armée est brisée à {breakPercent} % de ses unités.',
  },
  'brief.case': { en: 'When', fr: 'Cas' },
  'brief.allowance': { en: 'Allowance', fr: 'Tolérance' },
} satisfies Messages;
