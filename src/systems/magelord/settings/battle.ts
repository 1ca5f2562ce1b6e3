import type { SettingList } from '../../../content/settings.ts';

export const battleSettings = {
  turns: {
    kind: 'number',
    rule: 'M6',
    default: 8,
    least: 1,
    most: 30,
    name: { en: 'Turns', fr: 'Tours' },
    meaning: {
      en: 'How many turns each side plays before points are counted.',
      fr: 'Le nombre de tours que joue chaque camp avant le décompte des points.',
    },
  },
  firstPlayer: {
    kind: 'choice',
    rule: 'M1',
    default: 'rolled',
    choices: {
      rolled: { en: 'whoever rolls higher', fr: 'le meilleur jet' },
      first: { en: 'the first side', fr: 'le premier camp' },
      second: { en: 'the second side', fr: 'le second camp' },
    },
    name: { en: 'Who starts', fr: 'Qui commence' },
    meaning: { en: 'Who plays first in every turn.', fr: 'Qui joue le premier à chaque tour.' },
  },
  rearrange: {
    kind: 'switch',
    rule: 'M1',
    default: true,
    name: { en: 'Rearranging', fr: 'Redéploiement' },
    meaning: {
      en: 'Each player may rearrange their band in its zone before the battle.',
      fr: 'Chaque joueur peut réarranger sa bande dans sa zone avant la bataille.',
    },
  },
  bandPoints: {
    kind: 'number',
    rule: 'M2',
    default: 150,
    least: 1,
    most: 100000,
    name: { en: 'Points', fr: 'Points' },
    meaning: { en: 'The most that a band may cost.', fr: 'Le coût maximal d’une bande.' },
  },
  mostCommanders: {
    kind: 'number',
    rule: 'M2',
    default: 2,
    least: 0,
    most: 40,
    name: { en: 'Most commanders', fr: 'Maximum de commandants' },
    meaning: {
      en: 'How many commanders a band may have.',
      fr: 'Le nombre de commandants permis dans une bande.',
    },
  },
  mixedBands: {
    kind: 'switch',
    rule: 'M7',
    default: false,
    name: { en: 'Mixed bands', fr: 'Bandes mixtes' },
    meaning: {
      en: 'A band may take figures of other factions.',
      fr: 'Une bande peut recruter dans les autres factions.',
    },
  },
  mageIsVital: {
    kind: 'switch',
    rule: 'M6',
    default: true,
    name: { en: 'The mage is vital', fr: 'Le mage est vital' },
    meaning: {
      en: 'Losing the mage loses the battle. Otherwise the commanders take over.',
      fr: 'Perdre son mage, c’est perdre la bataille. Sinon, les commandants prennent le relais.',
    },
  },
  woundsBreakTies: {
    kind: 'switch',
    rule: 'M6',
    default: true,
    name: { en: 'Wounds break ties', fr: 'Les blessures départagent' },
    meaning: {
      en: 'If the scores are level, the side whose survivors have lost less Life wins.',
      fr: 'À égalité de points, le camp dont les survivants ont perdu le moins de Vie l’emporte.',
    },
  },
  summonedScore: {
    kind: 'switch',
    rule: 'M6',
    default: false,
    name: { en: 'Summoned figures score', fr: 'Les invocations comptent' },
    meaning: {
      en: 'Destroying a summoned figure scores its cost.',
      fr: 'Détruire une figurine invoquée rapporte son coût.',
    },
  },
} satisfies SettingList;
