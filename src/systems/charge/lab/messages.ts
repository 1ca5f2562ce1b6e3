import type { Messages } from '../../../text/words.ts';

/** What playtests count. */
export const messages = {
  'measure.damage': { en: 'fatigue', fr: 'fatigue' },
  'measure.unitsLost': { en: 'units lost', fr: 'unités perdues' },
  'measure.destroyed': { en: 'units destroyed', fr: 'unités anéanties' },
  'measure.routed': { en: 'units routed', fr: 'unités en déroute' },
  'measure.activated': {
    en: 'share of the army activated in a turn',
    fr: 'part de l’armée activée par tour',
  },
  'measure.longestWait': {
    en: 'longest wait, in enemy activations',
    fr: 'plus longue attente, en activations adverses',
  },
  'measure.idleTurns': {
    en: 'share of turns in which a side did nothing',
    fr: 'part des tours où un camp n’a rien fait',
  },
  'measure.destroyedAtBreak': {
    en: 'share of the army destroyed when it broke',
    fr: 'part de l’armée anéantie à la rupture',
  },
  'measure.lostAfterPursuit': {
    en: 'share of the broken army lost after the pursuit',
    fr: 'part de l’armée brisée perdue après la poursuite',
  },
  'measure.routsEarly': {
    en: 'share of an army that one test routs, with under a quarter lost',
    fr: 'part d’une armée qu’un test fait fuir, avant un quart de pertes',
  },
  'measure.routsLate': {
    en: 'share of an army that one test routs, with a quarter or more lost',
    fr: 'part d’une armée qu’un test fait fuir, dès un quart de pertes',
  },
  'measure.firstToRout': {
    en: 'share that runs in its army’s first rout',
    fr: 'part qui s’enfuit à la première déroute de son armée',
  },
  'measure.lastStand': {
    en: 'share of broken armies that held a whole turn with half their units gone',
    fr: 'part des armées brisées qui ont tenu un tour entier après avoir perdu la moitié de leurs unités',
  },
  'measure.heldReleased': {
    en: 'share of held attacks that were released',
    fr: 'part des attaques retenues qui ont été déclenchées',
  },
  'measure.flankAttacks': {
    en: 'share of attacks on a flank or rear',
    fr: 'part des attaques de flanc ou de dos',
  },
  'ending.broken': { en: 'an army broke', fr: 'une armée a été brisée' },
  'ending.nightfall': {
    en: 'night fell on unequal losses',
    fr: 'la nuit est tombée sur des pertes inégales',
  },
  'ending.level': { en: 'night fell on equal losses', fr: 'la nuit est tombée sur des pertes égales' },
  'ending.bothBroken': { en: 'both armies broke', fr: 'les deux armées ont été brisées' },
  'bot.sparesGuard': { en: 'captain who keeps its guard back', fr: 'capitaine qui ménage sa garde' },
  'bot.neverHolds': {
    en: 'captain who never holds an attack',
    fr: 'capitaine qui ne retient jamais d’attaque',
  },
} satisfies Messages;
