import type { Messages } from '../../../text/words.ts';

/** Why an answer is refused. */
export const refusalMessages = {
  'refuse.offTable': { en: 'That is off the table.', fr: 'C’est hors de la table.' },
  'refuse.ground': {
    en: '{going, select, broken {Close order cannot enter broken ground.} difficult {Only a dispersed unit enters difficult ground.} other {Nobody can cross that.}}',
    fr: '{going, select, broken {L’ordre serré n’entre pas en terrain accidenté.} difficult {Seule une unité dispersée entre en terrain difficile.} other {Personne ne peut passer là.}}',
  },
  'refuse.onUnit': { en: 'Another unit stands there.', fr: 'Une autre unité occupe la place.' },
  'refuse.inTheWay': { en: 'Another unit is in the way.', fr: 'Une autre unité barre le passage.' },
  'refuse.wheel': {
    en: 'Close order wheels {wheel}° at most in a move, or faces about where it stands.',
    fr: 'L’ordre serré pivote de {wheel}° au plus par mouvement, ou fait demi-tour sur place.',
  },
  'refuse.tooFar': {
    en: 'That is {length, number} {unit, select, cm {cm} other {steps}}, and a move is {limit, number} {unit, select, cm {cm} other {steps}}.',
    fr: 'Cela fait {length, number} {unit, select, cm {cm} other {pas}}, pour un mouvement de {limit, number} {unit, select, cm {cm} other {pas}}.',
  },
  'refuse.sidestep': {
    en: 'That is {length, number} {unit, select, cm {cm} other {steps}}, and close order goes only {limit, number} {unit, select, cm {cm} other {steps}} sideways or back.',
    fr: 'Cela fait {length, number} {unit, select, cm {cm} other {pas}}, et l’ordre serré ne fait que {limit, number} {unit, select, cm {cm} other {pas}} de côté ou à reculons.',
  },
  'refuse.breakOff': {
    en: 'A unit in melee may move only to get clear of every enemy.',
    fr: 'Une unité en mêlée ne bouge que pour se dégager de tout ennemi.',
  },
  'refuse.tooNear': {
    en: 'A second move must begin more than {limit, number} {unit, select, cm {cm} other {steps}} from the enemy.',
    fr: 'Un second mouvement doit commencer à plus de {limit, number} {unit, select, cm {cm} other {pas}} de l’ennemi.',
  },
  'refuse.noMoveLeft': { en: 'It has no move left.', fr: 'Il ne lui reste aucun mouvement.' },
  'refuse.formsInMelee': {
    en: 'A unit cannot change formation in melee.',
    fr: 'Une unité ne change pas de formation en mêlée.',
  },
  'refuse.tooTired': {
    en: 'It has too much fatigue to hold together in that formation.',
    fr: 'Elle est trop fatiguée pour tenir dans cette formation.',
  },
  'refuse.noRoomToForm': {
    en: 'That formation is deeper, and there is no room behind.',
    fr: 'Cette formation est plus profonde, et la place manque derrière.',
  },
  'refuse.wholeActivation': {
    en: 'That change of formation takes the whole activation.',
    fr: 'Ce changement de formation prend toute l’activation.',
  },
  'refuse.reactsOnce': {
    en: 'A reaction is one move or one attack.',
    fr: 'Une réaction est un seul mouvement ou une seule attaque.',
  },
  'refuse.needsNoTarget': { en: 'That action takes no target.', fr: 'Cette action n’a pas de cible.' },
  'refuse.needsEnemy': { en: 'Pick an enemy unit.', fr: 'Choisissez une unité ennemie.' },
  'refuse.useless': {
    en: 'Fatigued skirmishers cannot attack.',
    fr: 'Des tirailleurs fatigués ne peuvent plus attaquer.',
  },
  'refuse.notInContact': {
    en: 'It has no bows, and cannot reach that enemy.',
    fr: 'Elle n’a pas d’arcs et ne peut pas atteindre cet ennemi.',
  },
  'refuse.outOfBowshot': {
    en: 'That is {length, number} {unit, select, cm {cm} other {steps}}, and its bows reach {limit, number} {unit, select, cm {cm} other {steps}}.',
    fr: 'Cela fait {length, number} {unit, select, cm {cm} other {pas}}, et ses arcs portent à {limit, number} {unit, select, cm {cm} other {pas}}.',
  },
  'refuse.notAhead': {
    en: 'It shoots only at what is ahead of its front.',
    fr: 'Elle ne tire que sur ce qui est devant son front.',
  },
  'refuse.engaged': { en: 'A unit in melee cannot shoot.', fr: 'Une unité en mêlée ne peut pas tirer.' },
  'refuse.targetInMelee': { en: 'Nobody shoots into a melee.', fr: 'On ne tire pas dans une mêlée.' },
  'refuse.noSight': { en: 'It cannot see that enemy.', fr: 'Elle ne voit pas cet ennemi.' },
  'refuse.outsideZone': {
    en: 'The whole unit must be inside the marked area.',
    fr: 'Toute l’unité doit se trouver dans la zone indiquée.',
  },
  'refuse.mixed': {
    en: 'That unit stands between two of another division.',
    fr: 'Cette unité se trouve entre deux unités d’une autre division.',
  },
  'refuse.notLinked': {
    en: 'A group must be an unbroken chain of touching units.',
    fr: 'Un groupe doit former une chaîne continue d’unités contiguës.',
  },
} satisfies Messages;
