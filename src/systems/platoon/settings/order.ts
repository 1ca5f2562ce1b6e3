import type { SettingList } from '../../../content/settings.ts';
import { AMOUNT_NAMES } from './amounts.ts';

export const orderSettings = {
  keepOrders: {
    kind: 'switch',
    rule: 'P2',
    default: true,
    name: { en: 'Keeping orders', fr: 'Ordres conservés' },
    meaning: {
      en: 'Ambush and Down may be kept into the next turn.',
      fr: 'Embuscade et À terre peuvent être conservés au tour suivant.',
    },
  },
  longestRun: {
    kind: 'number',
    rule: 'P2',
    default: 0,
    least: 0,
    most: 20,
    name: { en: 'Longest run of dice', fr: 'Plus longue série de dés' },
    meaning: {
      en: 'After so many of one side’s dice in a row, the other side takes the next; 0 for no limit.',
      fr: 'Après autant de dés de suite pour un camp, l’autre prend le suivant ; 0 pour aucune limite.',
    },
  },
  openingRun: {
    kind: 'number',
    rule: 'P2',
    default: 0,
    least: 0,
    most: 20,
    name: { en: 'Surprise', fr: 'Surprise' },
    meaning: {
      en: 'The first side takes so many dice at the start of every turn, before any is drawn.',
      fr: 'Le premier camp prend autant de dés au début de chaque tour, avant tout tirage.',
    },
  },
  rallyPins: {
    kind: 'choice',
    rule: 'P3',
    default: 'd6',
    choices: AMOUNT_NAMES,
    name: { en: 'Rally', fr: 'Ralliement' },
    meaning: { en: 'The pins that a Rally sheds.', fr: 'Les marqueurs qu’un Ralliement retire.' },
  },
  recruitMorale: {
    kind: 'number',
    rule: 'P5',
    default: 8,
    least: 2,
    most: 12,
    name: { en: 'Recruits’ morale', fr: 'Moral des recrues' },
    meaning: {
      en: 'A test passes on two dice at or under it.',
      fr: 'Un test réussit si deux dés ne le dépassent pas.',
    },
  },
  regularMorale: {
    kind: 'number',
    rule: 'P5',
    default: 9,
    least: 2,
    most: 12,
    name: { en: 'Regulars’ morale', fr: 'Moral des réguliers' },
    meaning: {
      en: 'A test passes on two dice at or under it.',
      fr: 'Un test réussit si deux dés ne le dépassent pas.',
    },
  },
  veteranMorale: {
    kind: 'number',
    rule: 'P5',
    default: 10,
    least: 2,
    most: 12,
    name: { en: 'Veterans’ morale', fr: 'Moral des vétérans' },
    meaning: {
      en: 'A test passes on two dice at or under it.',
      fr: 'Un test réussit si deux dés ne le dépassent pas.',
    },
  },
  officerReach: {
    kind: 'number',
    rule: 'P5',
    default: 6,
    least: 0,
    most: 48,
    name: { en: 'An officer’s reach', fr: 'Rayon d’un officier' },
    meaning: {
      en: 'How near an officer must be to add to morale, in inches.',
      fr: 'La distance à laquelle un officier améliore le moral, en pouces.',
    },
  },
  hitPins: {
    kind: 'number',
    rule: 'P6',
    default: 1,
    least: 0,
    most: 6,
    name: { en: 'Pins for a hit', fr: 'Marqueurs par tir' },
    meaning: {
      en: 'The pins that a unit takes from each unit that hits it.',
      fr: 'Les marqueurs reçus de chaque unité qui touche.',
    },
  },
  friendlyFire: {
    kind: 'number',
    rule: 'P6',
    default: 2,
    least: 0,
    most: 6,
    name: { en: 'Friendly fire', fr: 'Tir fratricide' },
    meaning: {
      en: 'A unit that blunders fires on friends on this die or less, and otherwise flees.',
      fr: 'Après une bévue, l’unité tire sur les siens si le dé ne dépasse pas ce nombre ; sinon, elle fuit.',
    },
  },
} satisfies SettingList;
