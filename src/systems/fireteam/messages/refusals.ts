import type { Messages } from '../../../text/words.ts';

export const refusalMessages = {
  'refuse.offTable': { en: 'A figure would leave the table.', fr: 'Une figurine sortirait de la table.' },
  'refuse.impassable': {
    en: 'Impassable ground is in the way.',
    fr: 'Un terrain infranchissable barre la route.',
  },
  'refuse.occupied': { en: 'Another figure stands there.', fr: 'Une autre figurine occupe la place.' },
  'refuse.tooNear': {
    en: 'Only a charge may end within reach of an enemy.',
    fr: 'Seule une charge peut finir à portée de mêlée d’un ennemi.',
  },
  'refuse.throughEnemy': {
    en: 'A figure cannot pass through an enemy.',
    fr: 'Une figurine ne traverse pas un ennemi.',
  },
  'refuse.tooFar': {
    en: 'That counts as {length}″, and the figure has {limit}″.',
    fr: 'Cela compte pour {length}″, et la figurine dispose de {limit}″.',
  },
  'refuse.cannotMove': {
    en: 'That figure has no movement left.',
    fr: 'Cette figurine n’a plus de mouvement.',
  },
  'refuse.suppressed': {
    en: 'That figure has spent its points on shaking off suppression.',
    fr: 'Cette figurine a dépensé ses points à se remettre de la suppression.',
  },
  'refuse.locked': {
    en: 'A figure in melee cannot move away.',
    fr: 'Une figurine en mêlée ne peut pas s’en éloigner.',
  },
  'refuse.moveAndAct': {
    en: 'In this edition a move comes with an action, if only to stop there.',
    fr: 'Dans cette édition, un mouvement va avec une action, ne serait-ce que s’arrêter là.',
  },
  'refuse.goesNowhere': { en: 'Nobody can go that way.', fr: 'Personne ne peut aller par là.' },
  'refuse.takesNoTarget': { en: 'That order has no target.', fr: 'Cet ordre n’a pas de cible.' },
  'refuse.needsTarget': {
    en: 'Pick a figure of another unit.',
    fr: 'Choisissez une figurine d’une autre unité.',
  },
  'refuse.needsEnemy': {
    en: 'That can be used only on an enemy.',
    fr: 'Cela ne s’emploie que sur un ennemi.',
  },
  'refuse.needsFriend': {
    en: 'That power can be used only on friends.',
    fr: 'Ce pouvoir ne s’emploie que sur des alliés.',
  },
  'refuse.unarmed': {
    en: 'This unit has no {use, select, shoot {ranged weapon} fight {melee weapon} other {power}}.',
    fr: 'Cette unité n’a pas {use, select, shoot {d’arme de tir} fight {d’arme de mêlée} other {de pouvoir}}.',
  },
  'refuse.spent': {
    en: 'No figure has an action left for that.',
    fr: 'Aucune figurine n’a plus d’action pour cela.',
  },
  'refuse.uncharged': { en: 'That power must be charged first.', fr: 'Il faut d’abord charger ce pouvoir.' },
  'refuse.beyondRange': {
    en: 'The target is {length}″ away, and the range is {limit}″.',
    fr: 'La cible est à {length}″, pour une portée de {limit}″.',
  },
  'refuse.outOfReach': {
    en: 'The nearest figure would be {length}″ away, and must come within {limit}″.',
    fr: 'La figurine la plus proche serait à {length}″, et doit arriver à {limit}″.',
  },
  'refuse.engaged': {
    en: 'A figure in melee cannot shoot or cast.',
    fr: 'Une figurine en mêlée ne peut ni tirer ni lancer de pouvoir.',
  },
  'refuse.intoMelee': {
    en: 'A figure in melee cannot be shot at.',
    fr: 'On ne tire pas sur une figurine en mêlée.',
  },
  'refuse.noSight': { en: 'The target cannot be seen.', fr: 'La cible est hors de vue.' },
  'refuse.notInUnit': {
    en: 'That figure is not in this unit.',
    fr: 'Cette figurine n’est pas de cette unité.',
  },
  'refuse.nothingToReserve': {
    en: 'There is nothing left to reserve.',
    fr: 'Il ne reste rien à mettre en réserve.',
  },
  'refuse.noAlertRule': {
    en: 'The alert rule is not in play in this battle.',
    fr: 'La mise en alerte n’est pas en jeu dans cette bataille.',
  },
  'refuse.neverAlert': {
    en: 'The Stupid and the Slow cannot go on alert.',
    fr: 'Une figurine Stupide ou Lente ne peut pas se mettre en alerte.',
  },
  'refuse.nothingAtRange': {
    en: 'Alert takes an unused ranged weapon or power.',
    fr: 'L’alerte demande une arme de tir ou un pouvoir inutilisé.',
  },
  'refuse.uncontrolled': {
    en: 'A figure out of control cannot go on alert.',
    fr: 'Une figurine incontrôlée ne peut pas se mettre en alerte.',
  },
  'refuse.nothingToPrepare': {
    en: 'No figure with an action point has {verb, select, ready {a weapon to ready} other {a power to charge}}.',
    fr: 'Aucune figurine disposant d’un point d’action n’a {verb, select, ready {d’arme à préparer} other {de pouvoir à charger}}.',
  },
} satisfies Messages;
