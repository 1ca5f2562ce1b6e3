import type { Messages } from '../../../text/words.ts';

export const refusalMessages = {
  'refuse.offTable': { en: 'That is off the table.', fr: 'C’est hors de la table.' },
  'refuse.impassable': { en: 'That ground is impassable.', fr: 'Ce terrain est infranchissable.' },
  'refuse.onFigure': { en: '{figure} is standing there.', fr: 'La place est prise : {figure}.' },
  'refuse.throughEnemy': { en: '{figure} bars the way.', fr: '{figure} barre le passage.' },
  'refuse.tooFar': {
    en: 'That is {length, number}″, and it can go {limit, number}″.',
    fr: 'Cela fait {length, number}″, pour {limit, number}″ permis.',
  },
  'refuse.tooRough': {
    en: 'With the difficult ground that counts as {length, number}″, and it can go {limit, number}″.',
    fr: 'Avec le terrain difficile, cela compte pour {length, number}″, contre {limit, number}″ permis.',
  },
  'refuse.tooShort': {
    en: 'That is {length, number}″. A figure that moves must go its whole {limit, number}″, unless it meets an enemy.',
    fr: 'Cela fait {length, number}″. Une figurine qui bouge doit parcourir ses {limit, number}″, sauf si elle rencontre un ennemi.',
  },
  'refuse.goesNowhere': {
    en: 'Say where it goes, or let it stay.',
    fr: 'Indiquez où va la figurine, ou laissez-la sur place.',
  },
  'refuse.movementOver': { en: 'The movement phase is over.', fr: 'La phase de mouvement est terminée.' },
  'refuse.staysPut': {
    en: 'A figure that stays does not move.',
    fr: 'Une figurine qui reste sur place ne bouge pas.',
  },
  'refuse.astrayRuns': {
    en: 'Out of command, it cannot run.',
    fr: 'Hors commandement, on ne peut pas courir.',
  },
  'refuse.notTowardMage': {
    en: 'Out of command, it may only move toward its mage.',
    fr: 'Hors commandement, on ne peut que se rapprocher de son mage.',
  },
  'refuse.astrayTooFar': {
    en: 'That counts as {length, number}″, and out of command it can go {limit, number}″.',
    fr: 'Cela compte pour {length, number}″, contre {limit, number}″ permis hors commandement.',
  },
  'refuse.astrayAttacks': {
    en: 'Out of command, it cannot attack.',
    fr: 'Hors commandement, on ne peut pas attaquer.',
  },
  'refuse.hasRun': {
    en: 'A figure that runs gives up its attack, and a mage its power too.',
    fr: 'Une figurine qui court renonce à son attaque, et un mage à son pouvoir.',
  },
  'refuse.hasAttacked': {
    en: 'It has already attacked in this turn.',
    fr: 'Cette figurine a déjà attaqué à ce tour.',
  },
  'refuse.needsEnemy': { en: 'Only an enemy can be attacked.', fr: 'On ne peut attaquer qu’un ennemi.' },
  'refuse.needsTarget': { en: 'Pick a target.', fr: 'Choisissez une cible.' },
  'refuse.takesNoTarget': { en: 'Holding back takes no target.', fr: 'S’abstenir ne demande pas de cible.' },
  'refuse.noSuchTarget': {
    en: 'That figure is not on the table.',
    fr: 'Cette figurine n’est pas sur la table.',
  },
  'refuse.noContact': {
    en: 'It does not shoot, so it must touch its target.',
    fr: 'Faute d’arme de tir, il faut toucher sa cible.',
  },
  'refuse.engaged': {
    en: 'It cannot shoot while it touches an enemy.',
    fr: 'On ne tire pas au contact d’un ennemi.',
  },
  'refuse.tooDistant': {
    en: 'The target is {length, number}″ away, and the range is {limit, number}″.',
    fr: 'La cible est à {length, number}″, pour une portée de {limit, number}″.',
  },
  'refuse.noSight': { en: 'The terrain hides the target.', fr: 'Le décor masque la cible.' },
  'refuse.screened': { en: '{figure} screens the target.', fr: '{figure} fait écran devant la cible.' },
  'refuse.noPowerLeft': {
    en: 'The mage can try no more powers in this turn.',
    fr: 'Le mage ne peut plus tenter de pouvoir à ce tour.',
  },
  'refuse.wrongTarget': {
    en: 'This power is for {target, select, enemy {an enemy} friend {a friend} other {the mage alone}}.',
    fr: 'Ce pouvoir vise {target, select, enemy {un ennemi} friend {un allié} other {le mage lui-même}}.',
  },
  'refuse.tooManySummoned': {
    en: 'A band may have no more than {most, plural, one {one summoned figure} other {# summoned figures}} at once.',
    fr: 'Une bande ne peut avoir plus de {most, plural, one {# figurine invoquée} other {# figurines invoquées}} à la fois.',
  },
} satisfies Messages;
