import type { SettingList } from '../../../content/settings.ts';

export const versionSettings = {
  wheels: {
    kind: 'switch',
    rule: 'A30',
    default: false,
    name: { en: 'Wheels', fr: 'Conversions' },
    meaning: {
      en: 'Units wheel and march ahead, in place of moving and facing freely.',
      fr: 'Les unités conversent et marchent droit devant, au lieu de se déplacer et de s’orienter librement.',
    },
  },
  drift: {
    kind: 'number',
    rule: 'A30',
    default: 1,
    least: 0,
    most: 6,
    name: { en: 'Drift', fr: 'Dérive' },
    meaning: {
      en: 'Inches by which a unit that must go ahead may end a move to one side.',
      fr: 'Pouces dont une unité tenue d’aller droit devant peut s’écarter en fin de déplacement.',
    },
  },
  sidestep: {
    kind: 'number',
    rule: 'A30',
    default: 2,
    least: 0,
    most: 12,
    name: { en: 'Sidestep', fr: 'Pas de côté' },
    meaning: {
      en: 'Inches that such a unit may go sideways or back in one move, without turning.',
      fr: 'Pouces qu’une telle unité peut faire de côté ou à reculons en un déplacement, sans tourner.',
    },
  },
  neighbourGap: {
    kind: 'number',
    rule: 'A30',
    default: 2,
    least: 0,
    most: 12,
    name: { en: 'Neighbours', fr: 'Voisinage' },
    meaning: {
      en: 'Inches within which a friend guards a flank, or can be passed a card.',
      fr: 'Pouces en deçà desquels un ami garde un flanc, ou peut recevoir une carte.',
    },
  },
  lineAngle: {
    kind: 'number',
    rule: 'A30',
    default: 20,
    least: 0,
    most: 180,
    name: { en: 'Dressing of a line', fr: 'Alignement' },
    meaning: {
      en: 'Degrees by which a friend may face another way, and still guard a flank.',
      fr: 'Degrés dont un ami peut être orienté autrement, tout en gardant un flanc.',
    },
  },
  passCards: {
    kind: 'switch',
    rule: 'A30',
    default: false,
    name: { en: 'Passing cards', fr: 'Cartes passées' },
    meaning: {
      en: 'In place of attacking, a unit may pass one of its cards to a neighbour.',
      fr: 'Au lieu d’attaquer, une unité peut passer une de ses cartes à une voisine.',
    },
  },
  guardedShields: {
    kind: 'number',
    rule: 'A30',
    default: 0,
    least: 0,
    most: 4,
    name: { en: 'Guarded flanks', fr: 'Flancs gardés' },
    meaning: {
      en: 'Cards that a unit with both flanks guarded keeps out of the draw.',
      fr: 'Cartes qu’une unité aux deux flancs gardés écarte du tirage.',
    },
  },
  featReach: {
    kind: 'number',
    rule: 'A32',
    default: 1,
    least: 1,
    most: 6,
    name: { en: 'Reach of a feat', fr: 'Approche d’un exploit' },
    meaning: {
      en: 'Inches within which a figure must stand of an obstacle to cross it.',
      fr: 'Pouces en deçà desquels une figurine doit se tenir d’un obstacle pour le franchir.',
    },
  },
  featLength: {
    kind: 'number',
    rule: 'A32',
    default: 5,
    least: 1,
    most: 24,
    name: { en: 'Length of a feat', fr: 'Longueur d’un exploit' },
    meaning: {
      en: 'The most inches that one feat takes a figure.',
      fr: 'Le plus de pouces qu’un exploit fait parcourir à une figurine.',
    },
  },
  featCards: {
    kind: 'number',
    rule: 'A32',
    default: 1,
    least: 1,
    most: 4,
    name: { en: 'Price of a feat', fr: 'Prix d’un exploit' },
    meaning: {
      en: 'Cards spent for each hit that a feat needs, to cross without rolling.',
      fr: 'Cartes dépensées par touche qu’exige un exploit, pour passer sans lancer.',
    },
  },
  prizeReach: {
    kind: 'number',
    rule: 'A32',
    default: 1,
    least: 1,
    most: 6,
    name: { en: 'Reach of the prize', fr: 'Approche du butin' },
    meaning: {
      en: 'Inches within which a raider takes up the prize, and a guard prevents it.',
      fr: 'Pouces en deçà desquels un pillard s’empare du butin, et un garde l’en empêche.',
    },
  },
  burden: {
    kind: 'number',
    rule: 'A32',
    default: 1,
    least: 0,
    most: 4,
    name: { en: 'Burden', fr: 'Fardeau' },
    meaning: {
      en: 'Moves that the prize costs its bearer in each activation.',
      fr: 'Déplacements que le butin coûte à son porteur à chaque activation.',
    },
  },
} as const satisfies SettingList;
