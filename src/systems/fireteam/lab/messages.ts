import type { Messages } from '../../../text/words.ts';

export const messages = {
  'measure.damage': { en: 'figures killed or routed', fr: 'figurines tuées ou mises en déroute' },
  'measure.figuresLost': { en: 'figures lost', fr: 'figurines perdues' },
  'measure.figuresRouted': { en: 'figures routed', fr: 'figurines en déroute' },
  'measure.reactions': { en: 'reactions declared', fr: 'réactions déclarées' },
  'measure.reactionKills': { en: 'kills that are made in reaction', fr: 'pertes infligées en réaction' },
  'measure.alertTests': { en: 'alert tests passed', fr: 'tests d’alerte réussis' },
  'measure.supported': { en: 'attacks that are supported', fr: 'attaques soutenues' },
  'measure.uncontrolled': {
    en: 'attacks made under the penalty for lost control',
    fr: 'attaques portées avec la pénalité de contrôle',
  },
  'measure.controlledKills': {
    en: 'attacks without that penalty that kill',
    fr: 'attaques sans cette pénalité qui tuent',
  },
  'measure.uncontrolledKills': {
    en: 'uncontrolled attacks that kill',
    fr: 'attaques incontrôlées qui tuent',
  },
  'measure.suppression': { en: 'suppression points given', fr: 'points de suppression infligés' },
  'ending.points': { en: 'won on points', fr: 'victoire aux points' },
  'ending.level': { en: 'level on points', fr: 'égalité aux points' },
  'ending.wipedOut': { en: 'a force is wiped out', fr: 'une force est anéantie' },
} satisfies Messages;
