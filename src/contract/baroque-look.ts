import type { Text } from '../text/language.ts';

const RIDER_NAMES = {
  hussar: { en: 'winged hussar', fr: 'hussard ailé' },
  pancerny: { en: 'mailed rider', fr: 'cavalier en cotte de mailles' },
  cossackRider: { en: 'Cossack rider', fr: 'cavalier cosaque' },
  horseArcher: { en: 'horse archer', fr: 'archer monté' },
  tatarNoble: { en: 'Tatar noble', fr: 'noble tatar' },
  reiter: { en: 'reiter', fr: 'reître' },
  cuirassier: { en: 'cuirassier', fr: 'cuirassier' },
  dragoon: { en: 'dragoon', fr: 'dragon' },
} satisfies Record<string, Text>;

const FOOT_NAMES = {
  pikeAndShot: { en: 'pike and shot', fr: 'piques et mousquets' },
  musketeer: { en: 'musketeer', fr: 'mousquetaire' },
  haiduk: { en: 'haiduk', fr: 'haïdouk' },
  cossack: { en: 'Cossack on foot', fr: 'cosaque à pied' },
  peasant: { en: 'peasant with a scythe', fr: 'paysan armé d’une faux' },
} satisfies Record<string, Text>;

export const DRESS_NAMES = { ...RIDER_NAMES, ...FOOT_NAMES };
export type Rider = keyof typeof RIDER_NAMES;
export type Dress = keyof typeof DRESS_NAMES;

export function isRider(dress: Dress): dress is Rider {
  return Object.hasOwn(RIDER_NAMES, dress);
}

/** Seventeenth-century troops: several bases, filled from the front rank, or a commander on one of his own. */
export interface Regiment {
  look: Dress;
  bases: number;
  /** Bases to a rank. */
  files: number;
  /** `open` bases stand apart, `ragged` ones askew, and `routed` ones any way at all. */
  array: 'close' | 'open' | 'ragged' | 'routed';
  commander?: boolean;
  /** It is not on the table yet, and only its owner sees it. */
  unseen?: boolean;
}

/** The faces of an order counter, and its back. */
export const ORDER_COUNTERS = ['move', 'defend', 'charge', 'faceDown'] as const;
export type OrderCounter = (typeof ORDER_COUNTERS)[number];
