import type { SettingList } from '../../../content/settings.ts';

/** A25 to A29 are off unless they are switched on. A31's numbers matter only where there is a mage. */
export const optionSettings = {
  forcedMarch: {
    kind: 'switch',
    rule: 'A25',
    default: false,
    name: { en: 'Forced march', fr: 'Marche forcée' },
    meaning: {
      en: 'A unit may discard a card for one more move.',
      fr: 'Une unité peut défausser une carte pour se déplacer une fois de plus.',
    },
  },
  forcedMoves: {
    kind: 'number',
    rule: 'A25',
    default: 1,
    least: 1,
    most: 4,
    name: { en: 'Forced march: moves', fr: 'Marche forcée : déplacements' },
    meaning: {
      en: 'The most moves that a unit may buy in one activation.',
      fr: 'Nombre maximal de déplacements achetés en une activation.',
    },
  },
  sureHits: {
    kind: 'switch',
    rule: 'A26',
    default: false,
    name: { en: 'Sure hits', fr: 'Touches garanties' },
    meaning: {
      en: 'Before rolling, a unit may discard a card to count its icons as hits.',
      fr: 'Avant de lancer, une unité peut défausser une carte dont les icônes deviennent des touches.',
    },
  },
  sureHitCards: {
    kind: 'number',
    rule: 'A26',
    default: 1,
    least: 1,
    most: 4,
    name: { en: 'Sure hits: cards', fr: 'Touches garanties : cartes' },
    meaning: {
      en: 'The most cards that a unit may spend on one roll.',
      fr: 'Nombre maximal de cartes sacrifiées pour un même jet.',
    },
  },
  bluff: {
    kind: 'switch',
    rule: 'A27',
    default: false,
    name: { en: 'Bluff', fr: 'Bluff' },
    meaning: {
      en: 'The command deck holds blanks, and a unit shows only the cards that it uses.',
      fr: 'Le paquet de commandement contient des cartes blanches, et une unité ne montre que les cartes dont elle se sert.',
    },
  },
  blankCards: {
    kind: 'number',
    rule: 'A27',
    default: 10,
    least: 0,
    most: 50,
    name: { en: 'Bluff: blank cards', fr: 'Bluff : cartes blanches' },
    meaning: {
      en: 'Blank cards shuffled into each command deck.',
      fr: 'Cartes blanches mêlées à chaque paquet de commandement.',
    },
  },
  stratagems: {
    kind: 'switch',
    rule: 'A28',
    default: false,
    name: { en: 'Stratagems', fr: 'Stratagèmes' },
    meaning: {
      en: 'Cards and abilities that add, remove, freeze, reveal or transform cards come into play.',
      fr: 'Met en jeu les cartes et capacités qui ajoutent, enlèvent, gèlent, révèlent ou transforment des cartes.',
    },
  },
  stratagemRange: {
    kind: 'number',
    rule: 'A28',
    default: 12,
    least: 1,
    most: 96,
    name: { en: 'Stratagems: range', fr: 'Stratagèmes : portée' },
    meaning: {
      en: 'Inches within which a stratagem can be played on a unit.',
      fr: 'Distance, en pouces, à laquelle un stratagème peut viser une unité.',
    },
  },
  handLimit: {
    kind: 'number',
    rule: 'A28',
    default: 10,
    least: 6,
    most: 12,
    name: { en: 'Stratagems: full hand', fr: 'Stratagèmes : main pleine' },
    meaning: {
      en: 'A stratagem adds nothing to a hand of this many cards, gold aside.',
      fr: 'Un stratagème n’ajoute rien à une main qui compte autant de cartes, hors dorée.',
    },
  },
  terrainInitiative: {
    kind: 'switch',
    rule: 'A29',
    default: false,
    name: { en: 'Terrain and initiative', fr: 'Terrain et initiative' },
    meaning: {
      en: 'Terrain helps a unit to win the momentum, and a unit that it hides moves further.',
      fr: 'Le terrain aide une unité à prendre l’élan, et celle qu’il dissimule va plus loin.',
    },
  },
  terrainCards: {
    kind: 'number',
    rule: 'A29',
    default: 1,
    least: 0,
    most: 3,
    name: { en: 'Terrain: cards for momentum', fr: 'Terrain : cartes pour l’élan' },
    meaning: {
      en: 'Cards that a unit in terrain offers for the momentum without paying them.',
      fr: 'Cartes qu’une unité dans un terrain offre pour l’élan sans les payer.',
    },
  },
  hiddenMoveBonus: {
    kind: 'number',
    rule: 'A29',
    default: 4,
    least: 0,
    most: 12,
    name: { en: 'Terrain: hidden moves', fr: 'Terrain : marche dissimulée' },
    meaning: {
      en: 'Inches added to each move of a unit that activates in hiding.',
      fr: 'Pouces ajoutés à chaque déplacement d’une unité qui s’active dissimulée.',
    },
  },
  spellReach: {
    kind: 'number',
    rule: 'A31',
    default: 2,
    least: 1,
    most: 12,
    name: { en: 'Spells: reach', fr: 'Sorts : portée' },
    meaning: {
      en: 'Inches that a mage reaches for each card in its hand.',
      fr: 'Pouces de portée d’un mage pour chaque carte de sa main.',
    },
  },
  spellsAtOnce: {
    kind: 'number',
    rule: 'A31',
    default: 2,
    least: 0,
    most: 4,
    name: { en: 'Spells: lent at once', fr: 'Sorts : prêtés à la fois' },
    meaning: {
      en: 'The most spells that one mage may have out on loan.',
      fr: 'Nombre maximal de sorts qu’un mage peut avoir prêtés en même temps.',
    },
  },
  spellLimit: {
    kind: 'number',
    rule: 'A31',
    default: 1,
    least: 1,
    most: 3,
    name: { en: 'Spells: on one unit', fr: 'Sorts : sur une même unité' },
    meaning: {
      en: 'The most spells that a unit may be lent at once.',
      fr: 'Nombre maximal de sorts prêtés en même temps à une unité.',
    },
  },
} satisfies SettingList;
