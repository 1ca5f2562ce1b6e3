import type { Messages } from '../../../text/words.ts';

/** Refusals, results and the words of a playtest. */
export const refusalMessages = {
  'refuse.offTable': { en: 'That would leave the table.', fr: 'La figurine sortirait de la table.' },
  'refuse.impassable': { en: 'Nothing can cross that ground.', fr: 'Ce terrain est infranchissable.' },
  'refuse.onFigure': { en: '{figure} is already standing there.', fr: '{figure} occupe déjà cette place.' },
  'refuse.throughEnemy': { en: '{figure} is in the way.', fr: '{figure} barre le passage.' },
  'refuse.stopsOnContact': {
    en: 'A move ends where it meets an enemy.',
    fr: 'Un déplacement s’arrête au contact d’un ennemi.',
  },
  'refuse.tooFar': {
    en: 'That is {length} cm, and its stick is {reach} cm.',
    fr: 'Il y a {length, number} cm, et sa réglette en mesure {reach, number}.',
  },
  'refuse.brokenGround': {
    en: 'That is {length} cm, and over broken ground its stick is {reach} cm.',
    fr: 'Il y a {length, number} cm, et en terrain accidenté sa réglette en mesure {reach, number}.',
  },
  'refuse.tooFewActions': {
    en: 'That takes {needed, plural, one {an action} other {# actions}}, and it has {left, plural, =0 {none} other {#}} left.',
    fr: 'Il faut {needed, plural, one {une action} other {# actions}}, et il {left, plural, =0 {ne lui en reste aucune} other {lui en reste #}}.',
  },
  'refuse.tooLittlePower': {
    en: 'That takes power {needed}, and it can raise {left, plural, =0 {none} other {only #}}.',
    fr: 'Il faut une puissance de {needed}, et il {left, plural, =0 {ne lui en reste pas} other {ne lui en reste que #}}.',
  },
  'refuse.needsEnemy': { en: 'Pick an enemy as the target.', fr: 'Choisissez un ennemi pour cible.' },
  'refuse.needsFriend': { en: 'Pick a friend as the target.', fr: 'Choisissez un allié pour cible.' },
  'refuse.needsNoTarget': { en: 'That action has no target.', fr: 'Cette action n’a pas de cible.' },
  'refuse.notInContact': { en: 'The two bases must touch.', fr: 'Les deux socles doivent se toucher.' },
  'refuse.standingFirst': {
    en: 'It must deal with a standing enemy before a fallen one.',
    fr: 'Il faut s’occuper d’un ennemi debout avant un ennemi à terre.',
  },
  'refuse.engaged': {
    en: 'It cannot do that with a standing enemy in contact.',
    fr: 'C’est impossible au contact d’un ennemi debout.',
  },
  'refuse.targetInMelee': {
    en: 'The target is in a melee: you might hit a friend.',
    fr: 'La cible est en mêlée : vous risqueriez de toucher un allié.',
  },
  'refuse.outOfReach': {
    en: 'The target is {length} cm away, and the reach is {reach} cm.',
    fr: 'La cible est à {length, number} cm, et la portée est de {reach, number} cm.',
  },
  'refuse.noSight': { en: 'The target is out of sight.', fr: 'La cible est hors de vue.' },
  'refuse.woodEdge': {
    en: 'To shoot into a wood, a figure must touch its edge.',
    fr: 'Pour tirer dans un bois, il faut en toucher la lisière.',
  },
  'refuse.nothingToHeal': {
    en: 'That figure needs no healing.',
    fr: 'Cette figurine n’a pas besoin de soins.',
  },
  'refuse.wrongKind': {
    en: 'That does not work on such a figure.',
    fr: 'C’est sans effet sur une telle figurine.',
  },
  'refuse.alreadySpelled': {
    en: 'That figure already bears this spell.',
    fr: 'Cette figurine porte déjà ce sort.',
  },
  'refuse.strongWilled': {
    en: 'A personality’s will is too strong for that.',
    fr: 'Une personnalité a trop de volonté pour cela.',
  },
  'refuse.nothingToSummon': {
    en: 'Nothing answers at this power, with {pool} points in the pool.',
    fr: 'Rien ne répond à cette puissance, avec {pool} points d’invocation.',
  },
  'refuse.nobodySlain': { en: 'Nobody lies slain within reach.', fr: 'Aucun mort ne gît à portée.' },
  'refuse.tooFewMembers': {
    en: 'An order needs at least {least} figures that can obey it.',
    fr: 'Un ordre demande au moins {least} figurines capables d’y obéir.',
  },

  'verdict.wipedOut': {
    en: '{side}: the band has no figure left.',
    fr: '{side} : la bande n’a plus aucune figurine.',
  },
  'result.broken': {
    en: '{side}: with {lost} of {figures} figures lost, the band broke.',
    fr: '{side} : avec {lost, plural, one {# figurine perdue} other {# figurines perdues}} sur {figures}, la bande a cédé.',
  },
  'result.vital': {
    en: '{side}: the band lost its last {vital, select, casters {caster} other {leader}}.',
    fr: '{side} : la bande a perdu son dernier {vital, select, casters {lanceur de sorts} other {chef}}.',
  },
  'result.score': {
    en: 'The winners scored {more} to {fewer}.',
    fr: 'Les vainqueurs marquent {more} points contre {fewer}.',
  },
  'result.level': {
    en: 'The scores were level at {score}.',
    fr: 'Les deux bandes sont à égalité, avec {score} points.',
  },
  'ending.broken': { en: 'a band broke', fr: 'une bande a cédé' },
  'ending.vital': { en: 'a vital figure fell', fr: 'une figurine vitale est tombée' },
  'ending.score': { en: 'on points', fr: 'aux points' },
  'ending.level': { en: 'level', fr: 'égalité' },
  'measure.unitsLost': { en: 'figures lost', fr: 'figurines perdues' },
  'refuse.noMoveLeft': {
    en: 'It cannot move again in this activation.',
    fr: 'La figurine ne peut plus se déplacer pendant cette activation.',
  },
  'refuse.noAttackLeft': { en: 'It cannot attack now.', fr: 'La figurine ne peut pas attaquer maintenant.' },
  'measure.gruesomeKills': { en: 'gruesome kills', fr: 'morts atroces' },
  'measure.fled': { en: 'figures that fled', fr: 'figurines en fuite' },
  'measure.summoned': { en: 'figures summoned', fr: 'figurines invoquées' },
} satisfies Messages;
