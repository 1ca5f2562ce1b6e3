import type { Messages } from '../../../text/words.ts';

export const refusalMessages = {
  'refuse.offTable': { en: 'That would leave the table.', fr: 'L’unité sortirait de la table.' },
  'refuse.impassable': { en: 'That ground is impassable.', fr: 'Ce terrain est infranchissable.' },
  'refuse.occupied': { en: 'Another unit stands there.', fr: 'Une autre unité occupe cette place.' },
  'refuse.inTheWay': { en: 'A unit is in the way.', fr: 'Une unité barre le passage.' },
  'refuse.tooNear': {
    en: 'Only a charge may end within {limit}\u00a0cm of the enemy.',
    fr: 'Seule une charge peut finir à moins de {limit}\u00a0cm de l’ennemi.',
  },
  'refuse.tooFar': {
    en: 'That takes {length}\u00a0cm, and it has {limit}.',
    fr: 'Il faudrait {length}\u00a0cm, et l’unité en a {limit}.',
  },
  'refuse.mustWheel': {
    en: 'Close order turns only by wheeling on a front corner, or by facing about.',
    fr: 'L’ordre serré ne tourne qu’en pivotant sur un coin avant, ou par un demi-tour.',
  },
  'refuse.oneLeg': {
    en: 'Without a Move order, a unit moves once, in a straight line.',
    fr: 'Sans ordre de Mouvement, une unité ne bouge qu’une fois, en ligne droite.',
  },
  'refuse.standingTurn': {
    en: 'Without a Move order, close order turns {most}° at most, or faces about.',
    fr: 'Sans ordre de Mouvement, l’ordre serré pivote de {most}° au plus, ou fait demi-tour.',
  },
  'refuse.onlyHome': {
    en: 'A unit with no order can only back toward its own edge.',
    fr: 'Une unité sans ordre ne peut que reculer vers son bord de table.',
  },
  'refuse.oneFormation': {
    en: 'This unit knows only one formation.',
    fr: 'Cette unité ne connaît qu’une formation.',
  },
  'refuse.cannotReform': {
    en: 'Changing formation takes a Move or a Defend order.',
    fr: 'Changer de formation demande un ordre de Mouvement ou de Défense.',
  },
  'refuse.oneThing': {
    en: 'A unit moves, charges or changes formation: only one of these.',
    fr: 'Une unité bouge, charge ou change de formation : une seule de ces choses.',
  },
  'refuse.friend': { en: 'That unit is on your side.', fr: 'Cette unité est de votre camp.' },
  'refuse.commander': {
    en: 'Commanders neither charge nor are charged.',
    fr: 'Les commandants ne chargent pas et ne sont pas chargés.',
  },
  'refuse.needsCharge': {
    en: 'A Charge order is the only way into melee.',
    fr: 'Seul un ordre de Charge permet d’engager une mêlée.',
  },
  'refuse.needsTarget': {
    en: 'A charge needs an enemy unit to aim at.',
    fr: 'Une charge doit viser une unité ennemie.',
  },
  'refuse.outOfReach': {
    en: 'It is {length}\u00a0cm away, and two moves cover {limit}.',
    fr: 'La cible est à {length}\u00a0cm, et deux mouvements en couvrent {limit}.',
  },
  'refuse.outOfArc': {
    en: 'Close order charges only within {most}° of straight ahead.',
    fr: 'L’ordre serré ne charge qu’à {most}° au plus de son front.',
  },
  'refuse.noSight': { en: 'The ground hides that unit.', fr: 'Le terrain masque cette unité.' },
  'refuse.shortestWay': {
    en: 'A charge goes straight at its target.',
    fr: 'Une charge va droit sur sa cible.',
  },
  'refuse.noPoints': {
    en: 'Your commanders cannot pay for that with {points, plural, one {one point} other {# points}}. A distant unit costs more.',
    fr: 'Vos commandants ne peuvent pas payer cela avec {points, plural, one {# point} other {# points}}. Une unité éloignée coûte plus cher.',
  },
  'refuse.needsNoOrder': { en: 'A commander needs no order.', fr: 'Un commandant n’a pas besoin d’ordre.' },
  'refuse.onlyCommanders': {
    en: 'Points pass only from one commander to another.',
    fr: 'Les points ne passent que d’un commandant à un autre.',
  },
  'refuse.fleeing': {
    en: 'A fleeing unit must be rallied first.',
    fr: 'Une unité en fuite doit d’abord être ralliée.',
  },
  'refuse.notFleeing': { en: 'Only a fleeing unit is rallied.', fr: 'On ne rallie qu’une unité en fuite.' },
  'refuse.onceATurn': {
    en: 'A unit tries to rally or reorganise once a turn.',
    fr: 'Une unité ne tente de se rallier ou de se réorganiser qu’une fois par tour.',
  },
  'refuse.nothingToMend': {
    en: 'It is in good order, and has no loss marker.',
    fr: 'Cette unité est en bon ordre, sans pion de perte.',
  },
  'refuse.enemyZone': {
    en: 'Nobody may appear in the enemy’s zone.',
    fr: 'Nul ne peut apparaître dans la zone ennemie.',
  },
  'refuse.badLair': {
    en: '{arrival, select, ambush {Ambushers must have their centre in ground that gives cover} flank {A flank march must have its centre within {depth}\u00a0cm of a side edge} other {Reinforcements must have their centre within {depth}\u00a0cm of their own edge}}.',
    fr: '{arrival, select, ambush {Une embuscade doit avoir son centre dans un terrain qui offre un couvert} flank {Une marche de flanc doit avoir son centre à {depth}\u00a0cm au plus d’un bord latéral} other {Des renforts doivent avoir leur centre à {depth}\u00a0cm au plus de leur bord}}.',
  },
} satisfies Messages;
