import type { SettingList } from '../../../content/settings.ts';

export const shootingSettings = {
  shootingSaves: {
    kind: 'switch',
    rule: 'B10',
    default: true,
    name: { en: 'Armour against fire', fr: 'Armure contre le tir' },
    meaning: {
      en: 'Armour saves against shooting as it does in melee.',
      fr: 'L’Armure protège du tir comme en mêlée.',
    },
  },
  fireArc: {
    kind: 'number',
    rule: 'B10',
    default: 45,
    least: 10,
    most: 180,
    name: { en: 'Arc of fire', fr: 'Angle de tir' },
    meaning: {
      en: 'How far off straight ahead close order may shoot, in degrees.',
      fr: 'L’écart maximal entre le front de l’ordre serré et son tir, en degrés.',
    },
  },
  lightCoverPenalty: {
    kind: 'number',
    rule: 'B10',
    default: 1,
    least: 0,
    most: 5,
    name: { en: 'Light cover', fr: 'Couvert léger' },
    meaning: { en: 'What it takes from the shooter’s Skill.', fr: 'Ce qu’il retire à l’Adresse du tireur.' },
  },
  heavyCoverPenalty: {
    kind: 'number',
    rule: 'B10',
    default: 2,
    least: 0,
    most: 5,
    name: { en: 'Heavy cover', fr: 'Couvert lourd' },
    meaning: { en: 'What it takes from the shooter’s Skill.', fr: 'Ce qu’il retire à l’Adresse du tireur.' },
  },
  openPenalty: {
    kind: 'number',
    rule: 'B10',
    default: 1,
    least: 0,
    most: 5,
    name: { en: 'A target in open order', fr: 'Cible en ordre lâche' },
    meaning: {
      en: 'What it takes from the shooter’s Skill.',
      fr: 'Ce qu’elle retire à l’Adresse du tireur.',
    },
  },
  shaken: {
    kind: 'choice',
    rule: 'B10',
    default: 'flight',
    choices: {
      flight: { en: 'flight at once', fr: 'fuite immédiate' },
      disorder: { en: 'disorder, then flight', fr: 'désordre, puis fuite' },
    },
    name: { en: 'A test failed under fire', fr: 'Test raté sous le feu' },
    meaning: {
      en: 'What comes of failing the test for a base lost to shooting.',
      fr: 'Ce qui arrive quand le test pour un socle perdu au tir est raté.',
    },
  },
} satisfies SettingList;
