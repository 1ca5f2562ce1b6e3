import type { SettingList } from '../../../content/settings.ts';

export const controlSettings = {
  controlRadius: {
    kind: 'number',
    rule: 'F3',
    default: 6,
    least: 1,
    most: 48,
    name: { en: 'Control radius', fr: 'Rayon de contrôle' },
    meaning: {
      en: 'How far a leader controls his unit, in inches.',
      fr: 'La distance à laquelle un meneur contrôle son unité, en pouces.',
    },
  },
  uncontrolled: {
    kind: 'choice',
    rule: 'F3',
    default: 'edition',
    choices: {
      edition: { en: 'as the edition says', fr: 'selon l’édition' },
      fives: { en: 'sixes count as fives', fr: 'les 6 valent 5' },
      negative: { en: 'one die is negative', fr: 'un dé est négatif' },
      none: { en: 'no penalty', fr: 'aucune pénalité' },
    },
    name: { en: 'Out of control', fr: 'Hors de contrôle' },
    meaning: {
      en: 'What happens to an uncontrolled figure’s attacks.',
      fr: 'Ce que subissent les attaques d’une figurine incontrôlée.',
    },
  },
  routTest: {
    kind: 'number',
    rule: 'F3',
    default: 7,
    least: 0,
    most: 30,
    name: { en: 'Rout test', fr: 'Test de déroute' },
    meaning: {
      en: 'The Mental roll that a shaken unit needs to stay.',
      fr: 'Le jet de Mental qu’il faut à une unité ébranlée pour tenir.',
    },
  },
  promotion: {
    kind: 'switch',
    rule: 'F3',
    default: true,
    name: { en: 'A new leader', fr: 'Nouveau meneur' },
    meaning: {
      en: 'Whether a trooper takes over a leaderless unit at the end of the turn.',
      fr: 'Si un soldat reprend une unité sans meneur à la fin du tour.',
    },
  },
  reservesLast: {
    kind: 'switch',
    rule: 'F6',
    default: true,
    name: { en: 'Reserves last', fr: 'Réserves durables' },
    meaning: {
      en: 'Whether reserves and alert outlast the turn, until the unit is next activated.',
      fr: 'Si réserves et alerte durent au-delà du tour, jusqu’à l’activation suivante de l’unité.',
    },
  },
  alert: {
    kind: 'switch',
    rule: 'F7',
    default: true,
    name: { en: 'Alert', fr: 'Mise en alerte' },
    meaning: {
      en: 'Whether figures may go on alert, in edition 2.',
      fr: 'Si les figurines peuvent se mettre en alerte, en édition 2.',
    },
  },
  alertTest: {
    kind: 'number',
    rule: 'F8',
    default: 10,
    least: 0,
    most: 30,
    name: { en: 'Alert test', fr: 'Test d’alerte' },
    meaning: {
      en: 'The least Mental roll that lets an alert unit react.',
      fr: 'Le plus petit jet de Mental qui permet à une unité en alerte de réagir.',
    },
  },
  commandRadius: {
    kind: 'number',
    rule: 'F8',
    default: 12,
    least: 1,
    most: 72,
    name: { en: 'A commander’s reach', fr: 'Rayon d’un commandant' },
    meaning: {
      en: 'How far a Commander-in-Chief lends his Mental, in inches.',
      fr: 'La distance à laquelle un Commandant en chef prête son Mental, en pouces.',
    },
  },
  coverFirst: {
    kind: 'switch',
    rule: 'F8',
    default: true,
    name: { en: 'Covering fire first', fr: 'Couverture d’abord' },
    meaning: {
      en: 'Whether covering fire is resolved before the enemy’s reactions.',
      fr: 'Si le tir de couverture est résolu avant les réactions ennemies.',
    },
  },
} satisfies SettingList;
