import { amount, toggle } from './kinds.ts';

export const battleSettings = {
  turns: amount(
    'B1',
    [6, 1, 30],
    ['Turns', 'Tours'],
    ['How long a skirmish lasts.', 'La durée d’une escarmouche.'],
  ),
  forcePoints: amount(
    'B1',
    [500, 1, 100_000],
    ['Points', 'Points'],
    ['The most that a force may cost.', 'Le coût maximal d’une force.'],
  ),
  rearrange: toggle(
    'B1',
    true,
    ['Rearranging', 'Redéploiement'],
    [
      'Each player may rearrange their force, and choose where its reserves wait.',
      'Chaque joueur peut réarranger sa force et choisir où attendent ses réserves.',
    ],
  ),
};

export const reserveSettings = {
  ambushRoll: amount(
    'B11',
    [6, 0, 10],
    ['Ambushers appear on', 'Apparition d’une embuscade'],
    [
      'The highest die that brings ambushers out at the first try.',
      'Le plus haut dé qui fait surgir une embuscade au premier essai.',
    ],
  ),
  flankRoll: amount(
    'B11',
    [3, 0, 10],
    ['A flank march arrives on', 'Arrivée d’une marche de flanc'],
    [
      'The highest die that brings a flank march on at the first try.',
      'Le plus haut dé qui fait arriver une marche de flanc au premier essai.',
    ],
  ),
  reinforcementRoll: amount(
    'B11',
    [5, 0, 10],
    ['Reinforcements arrive on', 'Arrivée des renforts'],
    [
      'The highest die that brings reinforcements on at the first try.',
      'Le plus haut dé qui fait arriver des renforts au premier essai.',
    ],
  ),
  arrivalStep: amount(
    'B11',
    [3, 0, 10],
    ['Each further try', 'Chaque nouvel essai'],
    [
      'How much easier an arrival is at each turn.',
      'De combien une arrivée devient plus facile à chaque tour.',
    ],
  ),
  edgeDepth: amount(
    'B11',
    [10, 6, 30],
    ['Depth of an edge', 'Profondeur d’un bord'],
    [
      'How far in from an edge a unit’s centre may arrive, in centimetres.',
      'La distance maximale entre le bord et le centre d’une unité qui arrive, en centimètres.',
    ],
  ),
  arrivalGap: amount(
    'B11',
    [5, 1, 30],
    ['Room to arrive', 'Distance d’arrivée'],
    [
      'How far from every enemy a unit must appear, in centimetres.',
      'La distance minimale entre une unité qui apparaît et tout ennemi, en centimètres.',
    ],
  ),
  objectiveScore: amount(
    'B11',
    [50, 0, 2000],
    ['Worth of an objective', 'Valeur d’un objectif'],
    ['What each objective held at the end scores.', 'Ce que rapporte chaque objectif tenu à la fin.'],
  ),
  objectiveReach: amount(
    'B11',
    [8, 0, 50],
    ['Holding distance', 'Distance de contrôle'],
    [
      'How near a unit must be to an objective, in centimetres.',
      'La distance maximale entre une unité et l’objectif, en centimètres.',
    ],
  ),
  fleeingPercent: amount(
    'B11',
    [50, 0, 100],
    ['Worth of a fleeing unit', 'Valeur d’une unité en fuite'],
    [
      'The percentage of its bases that counts as lost while it flees.',
      'Le pourcentage de ses socles compté comme perdu tant qu’elle fuit.',
    ],
  ),
  breakPercent: amount(
    'B11',
    [70, 10, 100],
    ['Breaking point', 'Seuil de rupture'],
    [
      'A force that has lost this percentage of its troops’ cost gives up the field.',
      'Une force qui a perdu ce pourcentage du coût de ses troupes abandonne le terrain.',
    ],
  ),
};
