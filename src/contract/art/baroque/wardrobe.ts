import type { Drawing } from '../../drawing.ts';
import { disc, fill, GILT, INK, inked, rod, stroke, transformed } from '../pigments.ts';

export const STEEL = '#dfe6ea';
export const IRON = '#7f8a93';
export const BLACKENED = '#3a3f47';
export const BUFF = '#dcb877';
export const LINEN = '#f6f0de';
export const FUR = '#4a3320';
const ASH = '#ead6a4';
export const SKIN = '#e2b086';
export const SHADOW = '#14160845';

/** The side's colour, and a number that makes one figure differ from the next. */
export interface Paint {
  livery: string;
  variant: number;
}

export function among<Item>(items: readonly Item[], { variant }: Paint): Item {
  return items[variant % items.length]!;
}

export function mirrored(...drawings: Drawing[]): Drawing[] {
  return [...drawings, transformed('scale(-1 1)', ...drawings)];
}

function bowl(colour: string): Drawing[] {
  return [inked(disc(0, 0, 10.5), colour), fill('M0 0H-9A9 9 0 0 1 0 -9Z', '#ffffffc0')];
}

/** Heads from above, about 22 across. */
export const HEADGEAR = {
  /** A lobster-tailed pot, with its peak and nasal. */
  szyszak: () => [
    inked('M-9 5L-11 19H11L9 5ZM-8 -7L0 -18L8 -7Z', STEEL, 1.6),
    stroke('M-10 15H10', INK, 1),
    ...bowl(STEEL),
    inked(disc(0, 0, 3), GILT, 1),
  ],
  /** A skull plate, with mail hanging from it. */
  misiurka: () => [inked('M-12 -5Q-16 16 0 17Q16 16 12 -5Z', IRON, 1.6), ...bowl(STEEL)],
  plumedHelm: ({ livery }) => [
    ...bowl(BLACKENED),
    inked('M0 -2Q-14 12 -5 30Q0 22 3 33Q14 12 0 -2Z', livery, 1.4),
    stroke('M0 3V22', LINEN, 2.4),
  ],
  morion: () => [
    inked('M0 -19Q22 0 0 19Q-22 0 0 -19Z', STEEL, 1.6),
    inked(disc(0, 0, 7), STEEL, 1),
    stroke('M0 -12V12', INK, 1.8),
  ],
  /** Broad in the brim, with a feather. */
  felt: (paint) => [
    inked(disc(0, 0, 16.5), among(['#34302e', '#6d6258', '#4a3826'], paint)),
    inked(disc(0, 0, 8), '#00000030', 2.4, paint.livery),
    inked('M-7 -7Q-22 4 -11 24Q-4 12 -7 -7Z', LINEN, 1.2),
  ],
  /** Fur, with a cloth bag falling to one side. */
  kolpak: (paint) => [
    inked(disc(0, 0, 12.5), among([FUR, '#2c2622', '#8b8378'], paint)),
    inked('M-6 -3Q0 -10 6 -3Q12 6 19 16Q0 14 -6 -3Z', '#c9302a', 1.2),
  ],
  /** A shaved head with one lock. */
  scalpLock: () => [inked(disc(0, 0, 10), SKIN), stroke('M0 -3Q-4 8 -14 9M-8 -12Q0 -8 8 -12', INK, 3)],
  magierka: () => [inked('M-11 -11H11V4Q11 12 0 12T-11 4Z', '#2c2622'), rod('M3 -8L12 -22', LINEN, 3)],
  /** Pointed, in a brim of fox fur. */
  steppeCap: ({ livery }) => [
    inked(disc(0, 0, 13), '#c07a34'),
    inked('M-7 -2Q0 -13 7 -2L0 17Z', livery, 1.4),
  ],
  turbanHelm: () => [
    inked(disc(0, 0, 13), LINEN),
    stroke('M-11 4Q-6 -12 8 -9M11 -3Q7 12 -7 10', '#a8966e', 1.2),
    inked(disc(0, 0, 6), GILT, 1.2),
  ],
  straw: () => [inked(disc(0, 0, 14), '#e3c66f'), stroke(disc(0, 0, 7), '#8a6a24', 1.4)],
} satisfies Record<string, (paint: Paint) => Drawing[]>;

type Hand = readonly [x: number, y: number];

interface Arm {
  hands: readonly [right: Hand, left: Hand];
  draw(paint: Paint): Drawing[];
}

const REINS: Hand = [-9, -24];

function musket(): Drawing[] {
  return [rod('M11 0L7 -44', '#8a5226', 4.4), rod('M8.6 -26L5.4 -66', STEEL, 1.8)];
}

/** What a man holds, about his own centre. */
export const ARMS = {
  /** The hussar's long hollow lance, and its swallow-tailed pennon. */
  kopia: {
    hands: [[27, -6], REINS],
    draw: (paint) => [
      transformed(
        `translate(27 -6) rotate(${among([-2, 1, -1], paint)})`,
        inked('M0 -132Q22 -120 20 -96T30 -48L13 -74Q12 -96 0 -108Z', paint.livery, 1.4),
        inked('M0 -116Q14 -102 13 -74L12 -42Q2 -70 0 -92Z', LINEN, 1.4),
        rod('M0 40V-136', '#c9302a', 2.8),
        inked('M0 -154L4 -136H-4Z', STEEL, 1.2),
        inked(disc(0, -9, 5), GILT, 1.2),
      ),
    ],
  },
  spear: {
    hands: [[27, -8], REINS],
    draw: ({ livery }) => [
      inked('M25 -92l17 10l-16 7Z', livery, 1.2),
      rod('M28 34L25 -96', ASH, 2.4),
      inked('M24.6 -114l5 18h-9Z', STEEL, 1.2),
    ],
  },
  sabre: {
    hands: [[30, -16], REINS],
    draw: () => [inked('M27 -18Q24 -52 46 -74Q33 -48 34 -18Z', '#f6fafc', 1.5), rod('M24 -19H37', GILT, 1.6)],
  },
  rapier: {
    hands: [[26, -24], REINS],
    draw: () => [inked('M23 -26L27 -92L29.5 -26Z', '#f6fafc', 1.4), inked(disc(26, -28, 6), GILT, 1.2)],
  },
  pistol: {
    hands: [[27, -36], REINS],
    draw: (paint) => [
      rod('M27 -34L30 -60', BLACKENED, 3.2),
      ...(paint.variant % 2
        ? [fill(disc(31, -72, 8) + disc(37, -82, 10) + disc(27, -86, 7), '#ffffffcc')]
        : []),
    ],
  },
  carbine: {
    hands: [
      [18, -12],
      [-6, -26],
    ],
    draw: () => [rod('M28 -4L-10 -30', '#8a5226', 4.4), rod('M-2 -24L-36 -48', STEEL, 1.8)],
  },
  /** A recurved bow at full draw, and a quiver. */
  bow: {
    hands: [
      [6, -8],
      [0, -44],
    ],
    draw: () => [
      stroke('M-34 -30L5 -8L34 -30', LINEN, 1.2),
      rod('M-34 -30Q-26 -28 -22 -38T0 -45T22 -38T34 -30', '#ffd45e', 3.4),
      stroke('M5 -8L-1 -58', LINEN, 1.6),
      inked('M-1.5 -67l4 10h-7Z', STEEL, 1),
    ],
  },
  musket: {
    hands: [
      [12, -14],
      [5, -32],
    ],
    draw: musket,
  },
  /** A musket, laid on the haft of a crescent axe. */
  berdysz: {
    hands: [
      [12, -14],
      [4, -34],
    ],
    draw: () => [
      rod('M-2 -28L-22 -44', ASH, 2),
      inked('M-14 -36Q-40 -34 -34 -64Q-28 -48 -12 -46Z', STEEL, 1.4),
      ...musket(),
    ],
  },
  pike: {
    hands: [
      [20, -2],
      [17, -22],
    ],
    draw: () => [rod('M20 24L16 -124', ASH, 2.4), inked('M15.6 -141l4 17h-7.4Z', STEEL, 1.2)],
  },
  scythe: {
    hands: [
      [21, -2],
      [18, -22],
    ],
    draw: () => [
      rod('M22 20L17 -52', '#b98246', 2.6),
      inked('M14 -50Q10 -76 28 -94Q20 -72 22 -50Z', STEEL, 1.4),
    ],
  },
  /** A commander's mace. */
  bulawa: {
    hands: [[28, -20], REINS],
    draw: () => [rod('M28 -16L34 -46', GILT, 2.6), inked(disc(35, -52, 8), GILT, 1.6)],
  },
  colours: {
    hands: [[22, -10], REINS],
    draw: ({ livery }) => [
      inked('M22 -84Q44 -94 62 -80T100 -78L86 -54L100 -30Q78 -22 62 -34T22 -36Z', livery, 2),
      fill('M24 -82L42 -86L24 -66ZM24 -38L42 -41L24 -54Z', LINEN),
      inked('M58 -76l4 12l13 2l-11 8l3 13l-10 -8l-12 5l5 -12l-9 -9l13 -1Z', GILT, 1.2),
      rod('M22 10V-88', ASH, 2.6),
      inked(disc(22, -91, 4.5), GILT, 1.2),
    ],
  },
  /** The horsetail standard of the steppe. */
  horsetail: {
    hands: [[24, -10], REINS],
    draw: ({ livery }) => [
      rod('M24 14V-84', ASH, 2.6),
      inked('M24 -80Q56 -84 70 -44Q58 -52 60 -34Q48 -48 44 -36Q34 -56 24 -66Z', LINEN, 1.4),
      stroke('M28 -76Q50 -72 60 -50', livery, 4),
      inked(disc(24, -86, 6), GILT, 1.2),
    ],
  },
} satisfies Record<string, Arm>;
