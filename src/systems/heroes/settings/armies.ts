import type { SettingList } from '../../../content/settings.ts';

export const armySettings = {
  freshTurns: {
    kind: 'number',
    rule: 'H1',
    default: 4,
    least: 1,
    most: 20,
    name: { en: 'Turns before tiring', fr: 'Tours avant la fatigue' },
    meaning: {
      en: 'Turns that an army fights without rest before it tires.',
      fr: 'Tours qu’une armée livre sans repos avant de se fatiguer.',
    },
  },
  tiredness: {
    kind: 'number',
    rule: 'H1',
    default: 2,
    least: 0,
    most: 10,
    name: { en: 'Tiredness', fr: 'Fatigue' },
    meaning: {
      en: 'Taken from Art of War and Battle Sense for each further turn.',
      fr: 'Retiré à l’Art de la guerre et au Sens des batailles pour chaque tour de plus.',
    },
  },
  standoff: {
    kind: 'number',
    rule: 'H3',
    default: 2,
    least: 0,
    most: 20,
    name: { en: 'Stand-off', fr: 'Statu quo' },
    meaning: {
      en: 'Generals whose totals are this close stand off.',
      fr: 'Écart jusqu’auquel les deux généraux se neutralisent.',
    },
  },
  shock: {
    kind: 'number',
    rule: 'H3',
    default: 2,
    least: 1,
    most: 10,
    name: { en: 'Losses that shake an army', fr: 'Pertes qui ébranlent une armée' },
    meaning: {
      en: 'Size steps lost at once that cost a step of morale.',
      fr: 'Crans de taille perdus d’un coup qui coûtent un cran de moral.',
    },
  },
  breachAfter: {
    kind: 'number',
    rule: 'H3',
    default: 2,
    least: 1,
    most: 10,
    name: { en: 'Attacks to breach walls', fr: 'Attaques pour ouvrir une brèche' },
    meaning: {
      en: 'Victorious charges or assaults that walls can take.',
      fr: 'Charges ou assauts victorieux que des murs peuvent encaisser.',
    },
  },
  turnsADay: {
    kind: 'number',
    rule: 'H3',
    default: 4,
    least: 1,
    most: 8,
    name: { en: 'Turns in a day', fr: 'Tours par jour' },
    meaning: {
      en: 'Supplies run down each time that so many turns have passed.',
      fr: 'Les vivres baissent chaque fois que ce nombre de tours est écoulé.',
    },
  },
  hungerSize: {
    kind: 'number',
    rule: 'H3',
    default: 1,
    least: 0,
    most: 5,
    name: { en: 'Size lost to hunger', fr: 'Taille perdue par la faim' },
    meaning: {
      en: 'Steps lost at the end of a day without supplies.',
      fr: 'Crans perdus à la fin d’une journée sans vivres.',
    },
  },
  hungerMorale: {
    kind: 'number',
    rule: 'H3',
    default: 1,
    least: 0,
    most: 4,
    name: { en: 'Morale lost to hunger', fr: 'Moral perdu par la faim' },
    meaning: {
      en: 'Steps of morale lost at the end of a day without supplies.',
      fr: 'Crans de moral perdus à la fin d’une journée sans vivres.',
    },
  },
  lastTurn: {
    kind: 'number',
    rule: 'H3',
    default: 24,
    least: 1,
    most: 100,
    name: { en: 'Last turn', fr: 'Dernier tour' },
    meaning: {
      en: 'If both armies still stand, the one that has kept more of its size wins.',
      fr: 'Si les deux armées tiennent encore, celle qui a le mieux conservé sa taille l’emporte.',
    },
  },
} as const satisfies SettingList;
