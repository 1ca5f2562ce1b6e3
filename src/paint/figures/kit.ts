import type { Whim } from '../whim.ts';

export const STEEL = '#e3e9ec';
export const IRON = '#838e96';
export const WOOD = '#b98246';
export const LEATHER = '#5d3a1e';

const SKINS = ['#e6b78d', '#d19c6e', '#b57f54'];
const HAIRS = ['#4a2f1a', '#8a5526', '#c8994a'];
const CLOTHS = ['#ece1c4', '#dccca2', '#f3ecda'];

/** What makes one figure differ from its neighbour. */
export interface Kit {
  /** The side's colour. */
  livery: string;
  skin: string;
  hair: string;
  cloth: string;
  whim: Whim;
}

export function kitFor(livery: string, whim: Whim): Kit {
  return { livery, skin: whim.pick(SKINS), hair: whim.pick(HAIRS), cloth: whim.pick(CLOTHS), whim };
}
