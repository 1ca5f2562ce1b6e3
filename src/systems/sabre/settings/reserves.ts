import type { SettingList } from '../../../content/settings.ts';

export const reserveSettings = {
  ambushRoll: {
    kind: 'number',
    rule: 'B11',
    default: 6,
    least: 0,
    most: 10,
    name: { en: 'Ambushers appear on', fr: 'Apparition d’une embuscade' },
    meaning: {
      en: 'The highest die that brings ambushers out at the first try.',
      fr: 'Le plus haut dé qui fait surgir une embuscade au premier essai.',
    },
  },
  flankRoll: {
    kind: 'number',
    rule: 'B11',
    default: 3,
    least: 0,
    most: 10,
    name: { en: 'A flank march arrives on', fr: 'Arrivée d’une marche de flanc' },
    meaning: {
      en: 'The highest die that brings a flank march on at the first try.',
      fr: 'Le plus haut dé qui fait arriver une marche de flanc au premier essai.',
    },
  },
  reinforcementRoll: {
    kind: 'number',
    rule: 'B11',
    default: 5,
    least: 0,
    most: 10,
    name: { en: 'Reinforcements arrive on', fr: 'Arrivée des renforts' },
    meaning: {
      en: 'The highest die that brings reinforcements on at the first try.',
      fr: 'Le plus haut dé qui fait arriver des renforts au premier essai.',
    },
  },
  arrivalStep: {
    kind: 'number',
    rule: 'B11',
    default: 3,
    least: 0,
    most: 10,
    name: { en: 'Each further try', fr: 'Chaque nouvel essai' },
    meaning: {
      en: 'How much easier an arrival is at each turn.',
      fr: 'De combien une arrivée devient plus facile à chaque tour.',
    },
  },
  edgeDepth: {
    kind: 'number',
    rule: 'B11',
    default: 10,
    least: 6,
    most: 30,
    name: { en: 'Depth of an edge', fr: 'Profondeur d’un bord' },
    meaning: {
      en: 'How far in from an edge a unit’s centre may arrive, in centimetres.',
      fr: 'La distance maximale entre le bord et le centre d’une unité qui arrive, en centimètres.',
    },
  },
  arrivalGap: {
    kind: 'number',
    rule: 'B11',
    default: 5,
    least: 1,
    most: 30,
    name: { en: 'Room to arrive', fr: 'Distance d’arrivée' },
    meaning: {
      en: 'How far from every enemy a unit must appear, in centimetres.',
      fr: 'La distance minimale entre une unité qui apparaît et tout ennemi, en centimètres.',
    },
  },
  objectiveScore: {
    kind: 'number',
    rule: 'B11',
    default: 50,
    least: 0,
    most: 2000,
    name: { en: 'Worth of an objective', fr: 'Valeur d’un objectif' },
    meaning: {
      en: 'What each objective held at the end scores.',
      fr: 'Ce que rapporte chaque objectif tenu à la fin.',
    },
  },
  objectiveReach: {
    kind: 'number',
    rule: 'B11',
    default: 8,
    least: 0,
    most: 50,
    name: { en: 'Holding distance', fr: 'Distance de contrôle' },
    meaning: {
      en: 'How near a unit must be to an objective, in centimetres.',
      fr: 'La distance maximale entre une unité et l’objectif, en centimètres.',
    },
  },
  fleeingPercent: {
    kind: 'number',
    rule: 'B11',
    default: 50,
    least: 0,
    most: 100,
    name: { en: 'Worth of a fleeing unit', fr: 'Valeur d’une unité en fuite' },
    meaning: {
      en: 'The percentage of its bases that counts as lost while it flees.',
      fr: 'Le pourcentage de ses socles compté comme perdu tant qu’elle fuit.',
    },
  },
  breakPercent: {
    kind: 'number',
    rule: 'B11',
    default: 70,
    least: 10,
    most: 100,
    name: { en: 'Breaking point', fr: 'Seuil de rupture' },
    meaning: {
      en: 'A force that has lost this percentage of its troops’ cost gives up the field.',
      fr: 'Une force qui a perdu ce pourcentage du coût de ses troupes abandonne le terrain.',
    },
  },
} satisfies SettingList;
