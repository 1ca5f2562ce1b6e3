import type { SettingList } from '../../../content/settings.ts';

export const fightingSettings = {
  hitLife: {
    kind: 'number',
    rule: 'M5',
    default: 1,
    least: 1,
    most: 10,
    name: { en: 'Cost of a hit', fr: 'Prix d’une touche' },
    meaning: { en: 'The Life that a hit takes.', fr: 'Les points de Vie que retire une touche.' },
  },
  coverPenalty: {
    kind: 'number',
    rule: 'M5',
    default: 2,
    least: 0,
    most: 10,
    name: { en: 'Cover', fr: 'Couvert' },
    meaning: {
      en: 'What a shot into cover loses from its Attack.',
      fr: 'Ce que perd en Attaque un tir sur une cible à couvert.',
    },
  },
  wallReach: {
    kind: 'number',
    rule: 'M5',
    default: 1,
    least: 0,
    most: 12,
    name: { en: 'Behind a wall', fr: 'Derrière un muret' },
    meaning: {
      en: 'How near a figure must stand to a wall or a hedge to be covered by it, in inches.',
      fr: 'La distance maximale, en pouces, à laquelle un muret ou une haie abrite une figurine.',
    },
  },
  screening: {
    kind: 'switch',
    rule: 'M5',
    default: true,
    name: { en: 'Screening', fr: 'Écran' },
    meaning: {
      en: 'A figure hides a friend behind it from the enemy’s shots and powers.',
      fr: 'Une figurine masque l’allié placé derrière elle aux tirs et aux pouvoirs ennemis.',
    },
  },
  shootEngaged: {
    kind: 'switch',
    rule: 'M5',
    default: false,
    name: { en: 'Shooting from contact', fr: 'Tir au contact' },
    meaning: {
      en: 'A figure that touches an enemy may still shoot at another.',
      fr: 'Une figurine au contact d’un ennemi peut encore tirer sur un autre.',
    },
  },
  powersATurn: {
    kind: 'number',
    rule: 'M6',
    default: 1,
    least: 0,
    most: 6,
    name: { en: 'Powers a turn', fr: 'Pouvoirs par tour' },
    meaning: {
      en: 'How many powers a mage may try in a turn.',
      fr: 'Le nombre de pouvoirs qu’un mage peut tenter à chaque tour.',
    },
  },
  mostSummoned: {
    kind: 'number',
    rule: 'M6',
    default: 4,
    least: 0,
    most: 20,
    name: { en: 'Most summoned', fr: 'Maximum d’invocations' },
    meaning: {
      en: 'How many summoned figures a band may have on the table at once.',
      fr: 'Le nombre de figurines invoquées qu’une bande peut avoir en jeu à la fois.',
    },
  },
} satisfies SettingList;
