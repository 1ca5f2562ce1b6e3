import type { Drawing } from '../../drawing.ts';
import type { FantasyLook, FOLK } from '../../look.ts';
import { disc, fill, GILT, INK, inked, rod, stroke } from '../pigments.ts';
import { BONE, eyes, gleam, IRON, shadow, STEEL, WITCHLIGHT } from './palette.ts';

export type Folk = (typeof FOLK)[number];

const SKULL = disc(0, 0, 16);
const CHEEK = 'M-15 -4Q-14 14 4 15Q-9 9 -9 -6Z';
const FRINGE = 'M-17 5Q-21 -19 1 -18Q18 -18 17 -4Q8 -6 3 -11Q-3 -5 -10 -5L-12 6Z';
const SCOWL = 'M-8 -6L0 -3M13 -6L5 -3';
const POINTED_EARS = 'M-14 -3L-28 -12L-15 7ZM14 -3L26 -12L15 7Z';

function round(skin: string): Drawing[] {
  return [inked(SKULL, skin), shadow(CHEEK)];
}

export function beard(colour: string): Drawing[] {
  return [
    inked('M-15 3Q-6 8 3 4Q10 8 16 3Q19 22 3 36Q-17 24 -15 3Z', colour),
    stroke('M-6 10Q3 5 11 10M-3 16L0 26M8 16L6 25', INK, 1.2),
  ];
}

/** About the middle of the head, which is 32 across, looking right. */
export const FACES: Readonly<Record<Folk, (skin: string, hair: string) => Drawing[]>> = {
  human: (skin, hair) => [...round(skin), eyes(), stroke('M0 9H7', INK, 1.5), inked(FRINGE, hair)],
  halfling: (skin, hair) => [
    ...round(skin),
    fill(disc(-7, 6, 3.5) + disc(12, 6, 3), '#e58a72'),
    eyes(),
    stroke('M-1 7Q3 12 8 7', INK, 1.5),
    inked('M-16 2a7 7 0 0 1 0 -13a8 8 0 0 1 12 -7a8 8 0 0 1 14 2a7 7 0 0 1 6 12Q0 -12 -16 2Z', hair),
  ],
  dwarf: (skin, hair) => [
    ...round(skin),
    inked(FRINGE, hair),
    ...beard(hair),
    eyes(INK, 2, -1),
    inked(disc(3, 4, 3.5), '#e0947a', 1.2),
  ],
  elf: (skin) => [
    inked('M-16 -6Q-23 12 -19 25L-9 20V0ZM16 -6Q21 10 18 22L11 18V0Z', '#f3df94'),
    inked(POINTED_EARS, skin),
    inked('M-14 -6Q0 -22 14 -6Q15 10 2 17Q-14 11 -14 -6Z', skin),
    stroke('M-7 -1L-1 1M11 -1L6 1', INK, 2.2),
    stroke('M0 9H5', INK, 1.2),
    inked('M-16 0Q-18 -19 1 -18Q18 -18 16 0Q8 -5 2 -12Q-5 -4 -16 0Z', '#f3df94'),
  ],
  orc: (skin) => [
    inked(POINTED_EARS, skin),
    inked('M-14 -8Q0 -22 14 -8L19 8Q18 18 2 18Q-16 18 -17 8Z', skin),
    shadow(CHEEK),
    eyes('#d8261c', 2.3),
    stroke(`${SCOWL}M-9 11H14`, INK, 2.2),
    inked('M-9 11L-8 2L-3 11ZM9 11L14 2L15 11Z', BONE, 1.2),
    inked('M-4 -15L-8 -25L0 -21L4 -27L6 -15Z', INK),
  ],
  goblin: (skin) => [
    inked('M-12 -6L-35 -11Q-28 8 -12 7ZM12 -6L33 -11Q27 8 12 7Z', skin),
    ...round(skin),
    eyes('#ffe14a', 3.8, -1),
    eyes(INK, 1.6, -1),
    inked('M-7 7Q3 17 12 7Z', BONE, 1.4),
    inked('M2 0L13 6L2 6', skin, 1.4),
  ],
  lizard: (skin) => [
    inked('M-14 6L-26 2L-17 -4L-25 -14L-12 -13L-13 -25L-2 -16L4 -24L7 -12Z', '#ec7a2c'),
    inked('M-15 0Q-14 -17 4 -14Q12 -12 16 -6L29 -2Q33 8 24 11L2 15Q-15 15 -15 0Z', skin),
    inked(disc(5, -4, 4), '#ffe14a', 1.2),
    stroke('M5 -7V-1M4 7L28 5', INK, 1.6),
  ],
  skeleton: () => [
    inked('M-16 -2Q-16 -18 1 -18Q17 -18 17 -2Q17 7 11 9V17H-7V9Q-16 7 -16 -2Z', BONE),
    fill(`${disc(-5, -1, 4.6)}${disc(8, -1, 4.6)}M2 4L4 9H0Z`, INK),
    fill(disc(-4, -1, 1.3) + disc(9, -1, 1.3), WITCHLIGHT),
    stroke('M-3 12V17M2 12V17M7 12V17', INK, 1.3),
  ],
  zombie: (skin) => [
    ...round(skin),
    inked(disc(-4, -1, 4.5) + disc(9, 0, 2.8), '#fbf6c8', 1.3),
    inked('M-4 9Q3 5 10 9L8 14H-2Z', '#4b1c22', 1.2),
    stroke('M-9 -11L8 -9M-5 -14V-8M3 -13V-7M-8 -15L-12 -21M2 -16L3 -22', INK, 1.3),
  ],
  werewolf: (skin) => [
    inked('M-14 -6L-17 -30L-3 -15ZM2 -15L8 -31L14 -8Z', skin),
    inked('M-20 12L-15 2L-20 -2Q-12 -18 4 -15Q12 -13 15 -6L31 -1Q32 6 26 7L24 14L4 16L-4 22L-8 14Z', skin),
    inked('M8 6L26 7L23 12L19 8L16 13L13 8Z', BONE, 1.2),
    inked(disc(5, -5, 3.2), '#ffe14a', 1.2),
    fill(disc(30, 0, 3), INK),
    stroke('M-1 -10L10 -6', INK, 2),
  ],
  troll: (skin) => [
    inked('M-13 -6Q-31 -8 -26 9L-14 5ZM13 -6Q30 -8 26 9L14 5Z', skin),
    inked('M-12 -10Q0 -20 13 -10L19 10Q16 20 2 20Q-15 20 -17 10Z', skin),
    eyes('#ffe14a', 2.2, -2),
    stroke(`${SCOWL}M-10 13H14`, INK, 2),
    inked('M0 -2Q-4 10 4 10Q11 9 6 -2', skin, 1.5),
    inked('M-11 13L-11 3L-5 13ZM10 13L16 3L16 13Z', BONE, 1.2),
  ],
};

function helmet(): Drawing[] {
  return [
    inked('M-18 4V-5Q-17 -20 0 -24Q17 -20 18 -5H5V4H1V-5H-11V4Z', STEEL),
    shadow('M-17 3V-5Q-16 -19 0 -23Q-9 -15 -9 -6H-12V3Z'),
    stroke('M-17 -8H17', IRON, 2),
  ];
}

export const HEADGEAR: Readonly<Record<FantasyLook['head'], (livery: string) => Drawing[]>> = {
  bare: () => [],
  helmet,
  horned: () => [
    inked('M-14 -8Q-35 -12 -28 -35Q-25 -19 -11 -18ZM14 -8Q35 -12 28 -35Q25 -19 11 -18Z', BONE),
    ...helmet(),
  ],
  turban: (livery) => [
    inked('M-18 -3Q-25 -25 0 -26Q25 -25 18 -3Q2 -11 -18 -3Z', BONE),
    stroke('M-17 -10Q-2 -14 9 -24M17 -10Q8 -15 -6 -23', IRON, 1.4),
    inked(disc(2, -13, 3.5), livery, 1.2),
  ],
  hood: (livery) => [
    inked('M-14 18Q-25 6 -19 -12L-24 -25Q22 -30 21 2Q21 12 14 18Q19 -6 3 -9Q-14 -6 -9 17Z', livery),
    shadow('M-14 17Q-24 6 -18 -12L-22 -23Q-10 -14 -13 0Z'),
    gleam('M0 -19Q12 -17 16 -7'),
  ],
  hat: (livery) => [
    inked('M-30 -5Q0 -20 30 -7Q2 1 -30 -5Z', livery),
    inked('M-15 -10L-6 -36L-18 -45Q2 -50 6 -38L15 -11Q0 -6 -15 -10Z', livery),
    shadow('M-15 -10L-6 -36L-16 -44L-1 -39L-6 -8Z'),
    stroke('M-12 -13Q0 -9 13 -14', GILT, 3.5),
    fill('M3 -31l2 4l4 1l-4 2l-2 4l-1 -4l-4 -2l4 -1Z', GILT),
  ],
  crown: (livery) => [
    inked('M-15 -8L-19 -28L-8 -19L0 -32L8 -19L19 -28L15 -8Q0 -12 -15 -8Z', '#f5c93f'),
    fill(disc(0, -16, 2.8), livery),
  ],
  antlers: () => [
    rod(
      'M-9 -14Q-22 -20 -23 -38M-18 -22L-31 -25M-21 -28L-13 -36M9 -14Q22 -20 23 -38M18 -22L31 -25M21 -28L13 -36',
      BONE,
      2.5,
    ),
    inked('M-17 -6l3 -10l6 3l4 -6l5 5l6 -5l3 7l6 -2l1 8Q0 -12 -17 -6Z', '#5aa03c', 1.5),
  ],
};
