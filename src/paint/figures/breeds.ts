import type { Drawing } from '../../contract/drawing.ts';
import type { FantasyLook } from '../../contract/look.ts';
import { fill, INK, inked, IVORY, stroke } from '../colours.ts';
import { oval } from '../shapes.ts';
import type { Kit } from './kit.ts';

const BEASTS = ['wolf', 'bear', 'boar', 'spider'] as const;
export type Beast = (typeof BEASTS)[number];
type Upright = Exclude<FantasyLook['body'], Beast>;

export function isBeast(kind: string): kind is Beast {
  return (BEASTS as readonly string[]).includes(kind);
}

/** What tells one people from another, seen from above. */
export interface Breed {
  /** How much of its place in the ranks it fills. */
  size: number;
  /** Without any, it has the skins of men. */
  skins?: readonly string[];
  /** It wears only a sash of the side's colour. */
  bare?: boolean;
  /** Its head, beside a man's. */
  head: number;
  /** What shows from under any headgear: a beard, ears or a snout. */
  features?: (kit: Kit) => Drawing[];
}

const BEARDS = ['#d9741f', '#e8b84a', '#f1ece0', '#b4471b'];

function ears(skin: string, length: number): Drawing {
  return inked(`M-26 -22L${-length} 14L-26 18ZM26 -22L${length} 14L26 18Z`, skin, 6);
}

function snout(skin: string, length: number, breadth: number): Drawing {
  return inked(`M${-breadth} -16Q${-breadth} ${-length} 0 ${-length}T${breadth} -16Z`, skin, 6);
}

function tusks(): Drawing {
  return inked('M-24 -42L-28 -76L-9 -50ZM24 -42L28 -76L9 -50Z', IVORY, 4);
}

const hulk = (...skins: string[]): Breed => ({ size: 1.05, skins, bare: true, head: 0.9 });

export const BREEDS: Readonly<Record<Upright, Breed>> = {
  human: { size: 1, head: 1 },
  halfling: { size: 0.76, head: 1.25 },
  elf: { size: 0.96, head: 0.95, skins: ['#f8dcbc', '#e9c39c'], features: ({ skin }) => [ears(skin, 60)] },
  dwarf: {
    size: 1.04,
    head: 1.16,
    features: ({ whim }) => [
      inked('M-42 -8Q-46 -62 -18 -94L0 -78L18 -94Q46 -62 42 -8Z', whim.pick(BEARDS), 6),
      stroke('M-18 -46V-74M18 -46V-74', INK, 4, 0.4),
    ],
  },
  goblin: {
    size: 0.88,
    head: 1.3,
    skins: ['#b1d94a', '#9ccf52'],
    features: ({ skin }) => [ears(skin, 84), snout(skin, 64, 11)],
  },
  orc: {
    size: 1.06,
    head: 1.12,
    skins: ['#6fae44', '#63a34c'],
    features: ({ skin }) => [ears(skin, 62), snout(skin, 56, 30), tusks()],
  },
  troll: {
    ...hulk('#94b4b8', '#a3b69a'),
    features: ({ skin }) => [ears(skin, 66), snout(skin, 60, 28), tusks()],
  },
  werewolf: {
    ...hulk('#a59d94', '#b08d68', '#cfc9c0'),
    head: 1.1,
    features: ({ skin }) => [
      inked('M-36 -6L-56 52L-8 30ZM36 -6L56 52L8 30Z', skin, 6),
      snout(skin, 92, 21),
      fill(oval({ x: 0, y: -84 }, 10), INK),
    ],
  },
  lizard: { ...hulk('#3fb39a', '#4aa8ae'), size: 0.98, features: ({ skin }) => [snout(skin, 84, 25)] },
  skeleton: { ...hulk('#f4edd6'), size: 0.92, head: 1 },
  zombie: { size: 0.96, head: 1, skins: ['#a9bb9a', '#a7aeb4'] },
  treefolk: hulk('#8a6a3c', '#6f8a3c'),
  golem: hulk('#b3ab9c'),
  automaton: hulk('#d0a548'),
  elemental: hulk('#f0801f', '#f5a623'),
  wraith: { ...hulk('#bfe6e2'), size: 0.95 },
};

/** The top of a head that has no hair to show. */
export function scalp({ skin }: Kit): Drawing[] {
  return [
    inked(oval({ x: 0, y: -2 }, 35, 38), skin),
    stroke('M-20 -8Q-22 12 -10 22', '#ffffff', 8, 0.35),
    stroke('M-22 -26L-8 -22M22 -26L8 -22M2 0V24', INK, 6, 0.75),
  ];
}
