import type { SettingList } from '../../../content/settings.ts';

export const movingSettings = {
  footMove: {
    kind: 'number',
    rule: 'B6',
    default: 10,
    least: 1,
    most: 60,
    name: { en: 'Move on foot', fr: 'Mouvement à pied' },
    meaning: { en: 'In centimetres.', fr: 'En centimètres.' },
  },
  horseMove: {
    kind: 'number',
    rule: 'B6',
    default: 20,
    least: 1,
    most: 60,
    name: { en: 'Move on horseback', fr: 'Mouvement à cheval' },
    meaning: { en: 'In centimetres.', fr: 'En centimètres.' },
  },
  shuffleCost: {
    kind: 'number',
    rule: 'B6',
    default: 2,
    least: 1,
    most: 10,
    name: { en: 'Sideways or back', fr: 'De côté ou à reculons' },
    meaning: {
      en: 'What each centimetre costs close order when it does not go straight ahead.',
      fr: 'Ce que coûte chaque centimètre à l’ordre serré quand il ne va pas droit devant.',
    },
  },
  aboutFacePercent: {
    kind: 'number',
    rule: 'B6',
    default: 50,
    least: 0,
    most: 100,
    name: { en: 'Facing about', fr: 'Demi-tour' },
    meaning: {
      en: 'The percentage of its move that close order pays to face about.',
      fr: 'Le pourcentage de son mouvement que l’ordre serré paie pour faire demi-tour.',
    },
  },
  roughCost: {
    kind: 'number',
    rule: 'B6',
    default: 2,
    least: 1,
    most: 10,
    name: { en: 'Rough ground', fr: 'Terrain difficile' },
    meaning: {
      en: 'What each centimetre of it costs close order.',
      fr: 'Ce que chaque centimètre y coûte à l’ordre serré.',
    },
  },
  passFriends: {
    kind: 'choice',
    rule: 'B6',
    default: 'open',
    choices: {
      open: { en: 'if either is in open order', fr: 'si l’une est en ordre lâche' },
      always: { en: 'always', fr: 'toujours' },
      never: { en: 'never', fr: 'jamais' },
    },
    name: { en: 'Passing through friends', fr: 'Traverser ses amis' },
    meaning: {
      en: 'When a unit may pass through another of its side.',
      fr: 'Quand une unité peut en traverser une autre de son camp.',
    },
  },
  keepAway: {
    kind: 'number',
    rule: 'B6',
    default: 1,
    least: 1,
    most: 10,
    name: { en: 'Keeping away', fr: 'Distance à garder' },
    meaning: {
      en: 'How far from the enemy any move but a charge must end, in centimetres.',
      fr: 'La distance à laquelle tout mouvement, sauf une charge, doit finir de l’ennemi, en centimètres.',
    },
  },
  chargeArc: {
    kind: 'number',
    rule: 'B7',
    default: 90,
    least: 10,
    most: 180,
    name: { en: 'Arc of a charge', fr: 'Angle de charge' },
    meaning: {
      en: 'How far off straight ahead close order may pick its target, in degrees.',
      fr: 'L’écart maximal entre le front de l’ordre serré et sa cible, en degrés.',
    },
  },
  keepChargePenalty: {
    kind: 'number',
    rule: 'B7',
    default: 0,
    least: 0,
    most: 5,
    name: { en: 'Keeping a Charge', fr: 'Garder sa Charge' },
    meaning: {
      en: 'Taken from Morale when a charge that fell short tests to keep its order.',
      fr: 'Se retire du Moral quand une charge trop courte teste pour garder son ordre.',
    },
  },
} satisfies SettingList;
