import type { SettingList } from '../../../content/settings.ts';

export const battleSettings = {
  turns: {
    kind: 'number',
    rule: 'B1',
    default: 6,
    least: 1,
    most: 30,
    name: { en: 'Turns', fr: 'Tours' },
    meaning: { en: 'How long a skirmish lasts.', fr: 'La durée d’une escarmouche.' },
  },
  forcePoints: {
    kind: 'number',
    rule: 'B1',
    default: 500,
    least: 1,
    most: 100_000,
    name: { en: 'Points', fr: 'Points' },
    meaning: { en: 'The most that a force may cost.', fr: 'Le coût maximal d’une force.' },
  },
  rearrange: {
    kind: 'switch',
    rule: 'B1',
    default: true,
    name: { en: 'Rearranging', fr: 'Redéploiement' },
    meaning: {
      en: 'Each player may rearrange their force, and choose where its reserves wait.',
      fr: 'Chaque joueur peut réarranger sa force et choisir où attendent ses réserves.',
    },
  },
} satisfies SettingList;
