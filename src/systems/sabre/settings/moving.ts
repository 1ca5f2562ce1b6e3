import { amount, choice } from './kinds.ts';

export const movingSettings = {
  footMove: amount(
    'B6',
    [10, 1, 60],
    ['Move on foot', 'Mouvement à pied'],
    ['In centimetres.', 'En centimètres.'],
  ),
  horseMove: amount(
    'B6',
    [20, 1, 60],
    ['Move on horseback', 'Mouvement à cheval'],
    ['In centimetres.', 'En centimètres.'],
  ),
  shuffleCost: amount(
    'B6',
    [2, 1, 10],
    ['Sideways or back', 'De côté ou à reculons'],
    [
      'What each centimetre costs close order when it does not go straight ahead.',
      'Ce que coûte chaque centimètre à l’ordre serré quand il ne va pas droit devant.',
    ],
  ),
  aboutFacePercent: amount(
    'B6',
    [50, 0, 100],
    ['Facing about', 'Demi-tour'],
    [
      'The percentage of its move that close order pays to face about.',
      'Le pourcentage de son mouvement que l’ordre serré paie pour faire demi-tour.',
    ],
  ),
  roughCost: amount(
    'B6',
    [2, 1, 10],
    ['Rough ground', 'Terrain difficile'],
    ['What each centimetre of it costs close order.', 'Ce que chaque centimètre y coûte à l’ordre serré.'],
  ),
  passFriends: choice(
    'B6',
    {
      open: { en: 'if either is in open order', fr: 'si l’une est en ordre lâche' },
      always: { en: 'always', fr: 'toujours' },
      never: { en: 'never', fr: 'jamais' },
    },
    ['Passing through friends', 'Traverser ses amis'],
    [
      'When a unit may pass through another of its side.',
      'Quand une unité peut en traverser une autre de son camp.',
    ],
  ),
  keepAway: amount(
    'B6',
    [1, 1, 10],
    ['Keeping away', 'Distance à garder'],
    [
      'How far from the enemy any move but a charge must end, in centimetres.',
      'La distance à laquelle tout mouvement, sauf une charge, doit finir de l’ennemi, en centimètres.',
    ],
  ),
  chargeArc: amount(
    'B7',
    [90, 10, 180],
    ['Arc of a charge', 'Angle de charge'],
    [
      'How far off straight ahead close order may pick its target, in degrees.',
      'L’écart maximal entre le front de l’ordre serré et sa cible, en degrés.',
    ],
  ),
  keepChargePenalty: amount(
    'B7',
    [0, 0, 5],
    ['Keeping a Charge', 'Garder sa Charge'],
    [
      'Taken from Morale when a charge that fell short tests to keep its order.',
      'Se retire du Moral quand une charge trop courte teste pour garder son ordre.',
    ],
  ),
};
