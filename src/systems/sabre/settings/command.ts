import { amount, choice, toggle } from './kinds.ts';

export const commandSettings = {
  mostCommanders: amount(
    'B2',
    [2, 1, 4],
    ['Commanders', 'Commandants'],
    [
      'The most commanders in a force, its chief included.',
      'Le nombre maximal de commandants d’une force, chef compris.',
    ],
  ),
  sealedBids: toggle(
    'B2',
    true,
    ['Sealed bids', 'Mises secrètes'],
    [
      'Both sides bid at once. Otherwise last turn’s first player bids first, aloud.',
      'Les deux camps misent en même temps. Sinon, le premier joueur du tour passé mise d’abord, à voix haute.',
    ],
  ),
  bidBonus: amount(
    'B2',
    [1, 0, 5],
    ['Worth of a bid', 'Valeur d’une mise'],
    ['What each point bid adds to the die.', 'Ce que chaque point misé ajoute au dé.'],
  ),
  faceDown: toggle(
    'B3',
    true,
    ['Face-down orders', 'Ordres cachés'],
    ['A new order stays secret until it is used.', 'Un nouvel ordre reste secret tant qu’il ne sert pas.'],
  ),
  orderCost: amount(
    'B3',
    [1, 1, 4],
    ['Cost of an order', 'Coût d’un ordre'],
    [
      'The points that an order costs for each command range.',
      'Les points que coûte un ordre par portée de commandement.',
    ],
  ),
  chiefRange: amount(
    'B3',
    [40, 5, 200],
    ['The chief’s range', 'Portée du chef'],
    ['His command range, in centimetres.', 'Sa portée de commandement, en centimètres.'],
  ),
  deputyRange: amount(
    'B3',
    [20, 5, 200],
    ['A deputy’s range', 'Portée d’un second'],
    ['Any other commander’s range, in centimetres.', 'La portée de tout autre commandant, en centimètres.'],
  ),
  reorganisePenalty: amount(
    'B3',
    [2, 0, 5],
    ['Reorganising', 'Réorganisation'],
    [
      'Taken from Morale when rolling to remove loss markers.',
      'Se retire du Moral pour ôter des pions de perte.',
    ],
  ),
  rallyPenalty: amount(
    'B3',
    [2, 0, 5],
    ['Rallying', 'Ralliement'],
    [
      'Taken from Morale when a fleeing unit tests to rally.',
      'Se retire du Moral quand une unité en fuite teste pour se rallier.',
    ],
  ),
  counterCharges: toggle(
    'B4',
    true,
    ['Counter-charges', 'Contre-charges'],
    [
      'A unit with a Charge order may ride to meet a charge.',
      'Une unité sous ordre de Charge peut se porter au-devant d’une charge.',
    ],
  ),
  shift: amount(
    'B4',
    [2, 0, 10],
    ['Shift', 'Décalage'],
    [
      'How far a unit may shift on Defend, in centimetres.',
      'De combien une unité en Défense peut se décaler, en centimètres.',
    ],
  ),
  standingTurn: amount(
    'B4',
    [45, 0, 180],
    ['Turning in place', 'Pivot sur place'],
    [
      'How far close order may turn on Defend or Charge, in degrees.',
      'De combien l’ordre serré peut pivoter en Défense ou en Charge, en degrés.',
    ],
  ),
  openingOrder: choice(
    'B5',
    {
      move: { en: 'Move', fr: 'Mouvement' },
      defend: { en: 'Defend', fr: 'Défense' },
      none: { en: 'none', fr: 'aucun' },
    },
    ['Opening order', 'Ordre de départ'],
    [
      'The order that a unit starts with, unless its scenario gives one.',
      'L’ordre d’une unité au départ, si le scénario ne lui en donne pas.',
    ],
  ),
  unorderedPercent: amount(
    'B5',
    [50, 0, 100],
    ['Moving with no order', 'Mouvement sans ordre'],
    [
      'The percentage of its move that such a unit may make toward its own edge.',
      'Le pourcentage de son mouvement qu’une telle unité peut faire vers son bord.',
    ],
  ),
  disorderPenalty: amount(
    'B5',
    [1, 0, 5],
    ['Disorder', 'Désorganisation'],
    ['What a disordered unit takes from its Skill.', 'Ce qu’une unité désorganisée retire à son Adresse.'],
  ),
};
