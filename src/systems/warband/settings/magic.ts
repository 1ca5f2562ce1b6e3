import type { SettingList } from '../../../content/settings.ts';

export const magicSettings = {
  magic: {
    kind: 'choice',
    rule: 'W11',
    default: 'reloaded',
    choices: {
      reloaded: {
        en: 'reloaded: levels, lists and reserves',
        fr: 'refondue : niveaux, listes et réserves',
      },
      classic: { en: 'classic: declared, with burn-out', fr: 'classique : annoncée, avec épuisement' },
    },
    name: { en: 'Magic', fr: 'Magie' },
    meaning: {
      en: 'Which of the two magic systems is played.',
      fr: 'Celui des deux systèmes de magie qui est joué.',
    },
  },
  burnOutFailures: {
    kind: 'number',
    rule: 'W11',
    default: 3,
    least: 1,
    most: 7,
    name: { en: 'Burn-out', fr: 'Épuisement' },
    meaning: {
      en: 'Failures on a declared spell that lose a classic caster its magic.',
      fr: 'Échecs sur un sort annoncé qui privent de sa magie un lanceur classique.',
    },
  },
  personalityLevel: {
    kind: 'number',
    rule: 'W13',
    default: 3,
    least: 1,
    most: 4,
    name: { en: 'Level of a personality', fr: 'Niveau d’une personnalité' },
    meaning: {
      en: 'A caster of this level or more is a personality.',
      fr: 'Un lanceur de ce niveau ou plus est une personnalité.',
    },
  },
  reservePerLevel: {
    kind: 'number',
    rule: 'W15',
    default: 1,
    least: 0,
    most: 3,
    name: { en: 'Size of the reserve', fr: 'Taille de la réserve' },
    meaning: {
      en: 'Power dice that a caster may bank for each of its levels.',
      fr: 'Dés de puissance qu’un lanceur peut garder par niveau.',
    },
  },
  startingReserve: {
    kind: 'number',
    rule: 'W15',
    default: 0,
    least: 0,
    most: 9,
    name: { en: 'Starting reserve', fr: 'Réserve initiale' },
    meaning: {
      en: 'Power dice in each reserve at the start, as far as it has room.',
      fr: 'Dés de puissance dans chaque réserve au départ, dans la limite de sa taille.',
    },
  },
  poolPercent: {
    kind: 'number',
    rule: 'W20',
    default: 200,
    least: 0,
    most: 1000,
    name: { en: 'Worth of the pool', fr: 'Valeur de la réserve d’invocation' },
    meaning: {
      en: 'Points of summoned figures for each hundred paid in the band.',
      fr: 'Points de figurines invoquées pour cent points payés dans la bande.',
    },
  },
  summonPoints: {
    kind: 'number',
    rule: 'W20',
    default: 20,
    least: 1,
    most: 200,
    name: { en: 'Summoning', fr: 'Invocation' },
    meaning: {
      en: 'The most that a summoned figure may cost, for each point of power.',
      fr: 'Coût maximal d’une figurine invoquée, par point de puissance.',
    },
  },
  conjuredRadius: {
    kind: 'number',
    rule: 'W20',
    default: 30,
    least: 10,
    most: 200,
    name: { en: 'Conjured terrain', fr: 'Terrain invoqué' },
    meaning: {
      en: 'Its radius in millimetres, for each point of power.',
      fr: 'Son rayon en millimètres, par point de puissance.',
    },
  },
  bestQuality: {
    kind: 'number',
    rule: 'W21',
    default: 2,
    least: 2,
    most: 6,
    name: { en: 'Best Quality', fr: 'Meilleure Qualité' },
    meaning: {
      en: 'No spell makes Quality better than this.',
      fr: 'Aucun sort n’améliore la Qualité au-delà.',
    },
  },
  mostCombat: {
    kind: 'number',
    rule: 'W21',
    default: 6,
    least: 1,
    most: 12,
    name: { en: 'Highest Combat', fr: 'Combat maximal' },
    meaning: { en: 'No spell raises Combat above this.', fr: 'Aucun sort n’élève le Combat au-delà.' },
  },
} satisfies SettingList;
