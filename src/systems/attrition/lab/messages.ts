import type { Messages } from '../../../text/words.ts';

export const messages = {
  'measure.damage': { en: 'cards', fr: 'cartes' },
  'measure.momentum': { en: 'times that momentum is bought', fr: 'achats de l’élan' },
  'measure.flankAttacks': { en: 'attacks made on a flank', fr: 'attaques portées de flanc' },
  'measure.jointAttacks': { en: 'attacks made by several units', fr: 'attaques menées à plusieurs' },
  'measure.idleVolleys': { en: 'volleys that cost no card', fr: 'salves qui ne coûtent aucune carte' },
  'measure.testsPassed': { en: 'morale tests passed', fr: 'tests de moral réussis' },
  'measure.lossesAtTheEnd': {
    en: 'cards that a unit has lost when it leaves the table',
    fr: 'cartes perdues par une unité quand elle quitte la table',
  },
  'measure.standing': { en: 'units still standing at the end', fr: 'unités encore debout à la fin' },
  'measure.forcedMarches': { en: 'forced marches', fr: 'marches forcées' },
  'measure.sureHits': { en: 'cards spent on sure hits', fr: 'cartes sacrifiées pour garantir des touches' },
  'measure.cardsShown': {
    en: 'cards shown by a unit that rolls',
    fr: 'cartes montrées par une unité qui lance',
  },
  'measure.blanksGiven': { en: 'blanks given to units', fr: 'cartes blanches données aux unités' },
  'measure.stratagems': { en: 'stratagems played', fr: 'stratagèmes joués' },
  'measure.hiddenMarches': {
    en: 'activations out of hiding',
    fr: 'activations depuis une position dissimulée',
  },
  'measure.spellsLent': { en: 'spells lent', fr: 'sorts prêtés' },
  'measure.spellsLost': { en: 'spells lost before their time', fr: 'sorts perdus avant leur terme' },
  'bot.orthodox': {
    en: 'captain who leaves optional rules and spells alone',
    fr: 'capitaine qui ignore les règles optionnelles et les sorts',
  },
  'bot.thrifty': { en: 'captain who never buys momentum', fr: 'capitaine qui n’achète jamais l’élan' },
  'bot.eager': { en: 'captain who always buys momentum', fr: 'capitaine qui achète toujours l’élan' },
  'bot.ragged': { en: 'captain who does not keep a line', fr: 'capitaine qui ne tient pas sa ligne' },
  'bot.rigid': { en: 'captain who never wheels', fr: 'capitaine qui ne converse jamais' },
  'bot.massed': { en: 'captain who deploys deep and narrow', fr: 'capitaine qui se déploie en profondeur' },
  'bot.scattered': { en: 'captain who deploys with gaps', fr: 'capitaine qui se déploie avec des trous' },
} satisfies Messages;
