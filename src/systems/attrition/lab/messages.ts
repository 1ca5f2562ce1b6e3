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
  'bot.thrifty': { en: 'captain who never buys momentum', fr: 'capitaine qui n’achète jamais l’élan' },
  'bot.eager': { en: 'captain who always buys momentum', fr: 'capitaine qui achète toujours l’élan' },
} satisfies Messages;
