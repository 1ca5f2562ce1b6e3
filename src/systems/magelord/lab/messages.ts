import type { Messages } from '../../../text/words.ts';

export const messages = {
  'measure.damage': { en: 'Life taken', fr: 'points de Vie retirés' },
  'measure.summoned': { en: 'figures summoned', fr: 'figurines invoquées' },
  'measure.astray': {
    en: 'figures that start a turn out of command',
    fr: 'figurines qui commencent un tour hors commandement',
  },
  'measure.relayed': {
    en: 'figures in command only through a commander',
    fr: 'figurines commandées seulement grâce à un relais',
  },
  'measure.powers': { en: 'powers that work', fr: 'pouvoirs réussis' },
  'measure.stumbles': {
    en: 'wounds from running in difficult ground',
    fr: 'blessures dues à une course en terrain difficile',
  },
  'measure.hits': { en: 'attacks that hit', fr: 'attaques qui touchent' },
  'measure.mageSlain': {
    en: 'battles ended by a mage’s death',
    fr: 'batailles closes par la mort d’un mage',
  },
  'measure.openerWins': {
    en: 'decided battles won by the side that plays first',
    fr: 'batailles décidées que gagne le camp qui joue le premier',
  },
  'measure.firstBloodWins': {
    en: 'decided battles won by the side that destroys a figure first',
    fr: 'batailles décidées que gagne le premier camp à détruire une figurine',
  },
  'ending.points': { en: 'won on points', fr: 'victoire aux points' },
  'ending.level': { en: 'level on points', fr: 'égalité aux points' },
  'ending.wounds': {
    en: 'level on points, and won on wounds',
    fr: 'égalité aux points, départagée aux blessures',
  },
  'ending.mageSlain': { en: 'a mage falls', fr: 'un mage tombe' },
  'ending.wipedOut': { en: 'a band is wiped out', fr: 'une bande est anéantie' },
} satisfies Messages;
