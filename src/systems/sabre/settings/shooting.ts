import { amount, choice, toggle } from './kinds.ts';

export const shootingSettings = {
  shootingSaves: toggle(
    'B10',
    true,
    ['Armour against fire', 'Armure contre le tir'],
    ['Armour saves against shooting as it does in melee.', 'L’Armure protège du tir comme en mêlée.'],
  ),
  fireArc: amount(
    'B10',
    [45, 10, 180],
    ['Arc of fire', 'Angle de tir'],
    [
      'How far off straight ahead close order may shoot, in degrees.',
      'L’écart maximal entre le front de l’ordre serré et son tir, en degrés.',
    ],
  ),
  lightCoverPenalty: amount(
    'B10',
    [1, 0, 5],
    ['Light cover', 'Couvert léger'],
    ['What it takes from the shooter’s Skill.', 'Ce qu’il retire à l’Adresse du tireur.'],
  ),
  heavyCoverPenalty: amount(
    'B10',
    [2, 0, 5],
    ['Heavy cover', 'Couvert lourd'],
    ['What it takes from the shooter’s Skill.', 'Ce qu’il retire à l’Adresse du tireur.'],
  ),
  openPenalty: amount(
    'B10',
    [1, 0, 5],
    ['A target in open order', 'Cible en ordre lâche'],
    ['What it takes from the shooter’s Skill.', 'Ce qu’elle retire à l’Adresse du tireur.'],
  ),
  shaken: choice(
    'B10',
    {
      flight: { en: 'flight at once', fr: 'fuite immédiate' },
      disorder: { en: 'disorder, then flight', fr: 'désordre, puis fuite' },
    },
    ['A test failed under fire', 'Test raté sous le feu'],
    [
      'What comes of failing the test for a base lost to shooting.',
      'Ce qui arrive quand le test pour un socle perdu au tir est raté.',
    ],
  ),
};
