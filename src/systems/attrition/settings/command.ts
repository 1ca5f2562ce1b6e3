import type { SettingList } from '../../../content/settings.ts';

export const commandSettings = {
  ownHands: {
    kind: 'choice',
    rule: 'A6',
    default: 'onActivation',
    choices: {
      onActivation: { en: 'Once looked at', fr: 'Une fois consultées' },
      visible: { en: 'Always', fr: 'Toujours' },
    },
    name: { en: 'Own hands are seen', fr: 'Ses propres mains sont visibles' },
    meaning: {
      en: 'Whether a player must wait for a unit to activate or lose cards before seeing its hand.',
      fr: 'Faut-il attendre qu’une unité s’active ou perde des cartes pour voir sa main ?',
    },
  },
  openingCards: {
    kind: 'number',
    rule: 'A7',
    default: 8,
    least: 0,
    most: 20,
    name: { en: 'Opening command cards', fr: 'Cartes de commandement au départ' },
    meaning: {
      en: 'Cards that each commander draws before the battle.',
      fr: 'Cartes que chaque commandant pioche avant la bataille.',
    },
  },
  bidsFromTurn: {
    kind: 'number',
    rule: 'A8',
    default: 1,
    least: 1,
    most: 99,
    name: { en: 'First turn with bids', fr: 'Premier tour avec enchères' },
    meaning: {
      en: 'Before this turn there is no bid, and the scenario’s first side starts.',
      fr: 'Avant ce tour, pas d’enchère : le premier camp du scénario commence.',
    },
  },
  momentumFromTurn: {
    kind: 'number',
    rule: 'A10',
    default: 1,
    least: 1,
    most: 99,
    name: { en: 'First turn with momentum', fr: 'Premier tour avec élan' },
    meaning: {
      en: 'Before this turn the sides simply alternate.',
      fr: 'Avant ce tour, les camps alternent simplement.',
    },
  },
  momentumNear: {
    kind: 'number',
    rule: 'A10',
    default: 6,
    least: 0,
    most: 48,
    name: { en: 'Momentum: near', fr: 'Élan : courte distance' },
    meaning: {
      en: 'Under this many inches, momentum costs one card.',
      fr: 'En deçà de ce nombre de pouces, l’élan coûte une carte.',
    },
  },
  momentumFar: {
    kind: 'number',
    rule: 'A10',
    default: 12,
    least: 0,
    most: 96,
    name: { en: 'Momentum: far', fr: 'Élan : longue distance' },
    meaning: {
      en: 'Beyond this many inches, momentum costs three cards.',
      fr: 'Au-delà de ce nombre de pouces, l’élan coûte trois cartes.',
    },
  },
  momentumPaidBy: {
    kind: 'choice',
    rule: 'A10',
    default: 'unit',
    choices: {
      unit: { en: 'The named unit', fr: 'L’unité désignée' },
      commander: { en: 'The commander', fr: 'Le commandant' },
    },
    name: { en: 'Momentum is paid by', fr: 'L’élan est payé par' },
    meaning: {
      en: 'Whose cards are discarded to win the auction.',
      fr: 'Qui défausse les cartes de l’enchère.',
    },
  },
  momentumHits: {
    kind: 'number',
    rule: 'A10',
    default: 0,
    least: 0,
    most: 10,
    name: { en: 'Hits for momentum', fr: 'Touches d’élan' },
    meaning: {
      en: 'Hits added to the attack of a unit that won the auction.',
      fr: 'Touches ajoutées à l’attaque de l’unité qui a remporté l’enchère.',
    },
  },
  turnCards: {
    kind: 'number',
    rule: 'A11',
    default: 1,
    least: 0,
    most: 10,
    name: { en: 'Cards a turn', fr: 'Cartes par tour' },
    meaning: {
      en: 'Command cards drawn at the end of each turn.',
      fr: 'Cartes de commandement piochées à la fin de chaque tour.',
    },
  },
  objectiveCards: {
    kind: 'number',
    rule: 'A11',
    default: 1,
    least: 0,
    most: 10,
    name: { en: 'Cards an objective', fr: 'Cartes par objectif' },
    meaning: {
      en: 'Further command cards drawn for each objective held.',
      fr: 'Cartes piochées en plus pour chaque objectif tenu.',
    },
  },
  commandLimit: {
    kind: 'number',
    rule: 'A11',
    default: 2,
    least: 0,
    most: 5,
    name: { en: 'Command cards a unit', fr: 'Cartes de commandement par unité' },
    meaning: {
      en: 'The most command cards that a unit may hold.',
      fr: 'Nombre maximal de cartes de commandement dans une main.',
    },
  },
  roughCost: {
    kind: 'number',
    rule: 'A13',
    default: 2,
    least: 1,
    most: 4,
    name: { en: 'Cost of rough ground', fr: 'Coût du terrain difficile' },
    meaning: {
      en: 'Inches of movement spent on each inch of rough ground.',
      fr: 'Pouces dépensés pour chaque pouce de terrain difficile.',
    },
  },
  leaveCards: {
    kind: 'number',
    rule: 'A13',
    default: 1,
    least: 0,
    most: 3,
    name: { en: 'Cards to leave contact', fr: 'Cartes pour rompre le contact' },
    meaning: {
      en: 'Cards discarded to walk away from an enemy.',
      fr: 'Cartes défaussées pour s’éloigner d’un ennemi au contact.',
    },
  },
} satisfies SettingList;
