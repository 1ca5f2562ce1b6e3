import type { Drawing } from '../../drawing.ts';
import type { Gun } from '../../outfit.ts';
import { gleam, IRON, STEEL, WITCHLIGHT, WOOD } from '../miniatures/palette.ts';
import { disc, fill, GILT, INK, inked, rod, stroke } from '../pigments.ts';

export const GUNMETAL = '#454b55';

/** Each points right, with its grip on the origin. */
export const GUNS: Readonly<Record<Gun, (livery: string) => Drawing[]>> = {
  musket: () => [
    inked('M-24 -2L-4 -6H30V1H0L-22 9Z', WOOD),
    rod('M2 -6H46', IRON, 3.5),
    inked('M44 -8.5L54 -12V0L44 -3.5Z', GILT, 1.6),
    stroke('M14 -8V1M27 -8V1M-1 -7l-4 -5', GILT, 2.4),
  ],
  pistol: () => [inked('M-5 -11H22V-3H5L3 8H-5Z', GUNMETAL), stroke('M4 -7H17', WITCHLIGHT, 2)],
  carbine: () => [
    rod('M24 -6H38', IRON, 3),
    inked('M-22 -9H-8L-5 -13H14L17 -10H28V-1H15L17 9H10L7 -1H3L1 7H-5V-1L-22 2Z', GUNMETAL),
    stroke('M2 -7H22', WITCHLIGHT, 2.2),
  ],
  longRifle: () => [
    rod('M20 -5H58', IRON, 2.5),
    inked('M-24 -7H24V-1H3L1 7H-5V-1L-24 4ZM54 -8.5H62V-1.5H54Z', GUNMETAL),
    rod('M0 -12H15', STEEL, 3.5),
    fill(disc(17, -12, 2.4), '#ff5a3c'),
  ],
  machineGun: () => [
    rod('M20 -9H48M20 -4H50M20 1H48', IRON, 2.6),
    inked('M-18 -14H24V5H-18ZM38 -13H43V5H38Z', GUNMETAL),
    inked(disc(6, 9, 9), '#7d8450'),
    stroke('M-3 12Q-16 22 -22 6', GILT, 4),
    gleam('M-13 -10H18', 2),
  ],
  launcher: (livery) => [
    inked('M36 -22Q50 -22 56 -15Q50 -8 36 -8Z', '#e8632c'),
    inked('M-36 -26L-28 -22H38V-8H4L2 6H-4V-8H-28L-36 -4Z', '#7d8450'),
    stroke('M24 -21V-9M-18 -21V-9', livery, 5),
    stroke('M8 -22V-28H15', INK, 2.5),
    gleam('M-12 -18H18', 2),
  ],
};
