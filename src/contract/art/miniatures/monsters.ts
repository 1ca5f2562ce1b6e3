import type { Drawing } from '../../drawing.ts';
import { disc, fill, GILT, INK, inked, placed, rod, stroke } from '../pigments.ts';
import { BONE, eyes, gleam, glow, IRON, shadow, WITCHLIGHT } from './palette.ts';

/** Each stands on the origin, and wears its side's colour. */
export function treefolk(livery: string): Drawing[] {
  const bark = '#9a7040';
  return [
    rod('M-12 -48L-32 -42L-40 -56M-32 -42L-42 -34M12 -48L32 -50L38 -66M32 -50L44 -46', bark, 5),
    inked('M-15 -72H15Q12 -34 17 -16L28 1H10L1 -13L-8 1H-27L-17 -16Q-12 -36 -15 -72Z', bark),
    shadow('M-15 -72H-7Q-6 -30 -12 0H-26L-16 -16Q-11 -36 -15 -72Z'),
    inked(
      'M-24 -64a12 12 0 0 1 -4 -21a14 14 0 0 1 20 -12a14 14 0 0 1 24 2a13 13 0 0 1 14 18a10 10 0 0 1 -12 13Q0 -70 -24 -64Z',
      '#58a23e',
    ),
    stroke('M-20 -82q4 -8 11 -6M3 -92q8 -2 11 5M8 -76q6 -5 12 0', '#b3dd70', 3),
    placed(-1, -55, eyes(INK, 4), eyes('#ffe14a', 2)),
    stroke('M-5 -43l4 -3l4 3l4 -3', INK, 2),
    rod('M-13 -29Q0 -24 13 -29', livery, 5),
  ];
}

export function golem(livery: string): Drawing[] {
  const stone = '#b3aea2';
  return [
    inked('M-21 -28H-4L-3 1H-26ZM4 -28H21L26 1H3Z', '#928d82'),
    inked('M-28 -66L0 -73L28 -66L19 -24H-19Z', stone),
    shadow('M-28 -66L-14 -69L-9 -24H-19Z'),
    inked(
      'M-24 -70L-41 -62L-43 -40H-26ZM24 -70L41 -62L43 -40H26ZM-46 -40H-24L-26 -17H-44ZM46 -40H24L26 -17H44Z',
      stone,
    ),
    inked('M-11 -86H13L15 -64H-12Z', '#c9c4b8'),
    placed(-1, -75, eyes(INK, 3.6), eyes(WITCHLIGHT, 2.2)),
    inked('M0 -59L12 -45L0 -30L-12 -45Z', livery),
    stroke('M0 -51V-39M-4 -45H4', BONE, 2),
    stroke('M20 -60l-4 7l3 5M-36 -58l4 6M12 -18l4 8', INK, 1.2),
  ];
}

export function automaton(livery: string): Drawing[] {
  const brass = '#d9a544';
  return [
    rod('M-8 -26L-12 -4M8 -26L12 -4M-18 -54L-29 -42L-26 -28M18 -54L31 -46L35 -58', IRON, 5),
    inked('M-21 1v-7h16v7ZM5 1v-7h17v7ZM-19 -60v-22h7v22Z', brass),
    inked('M31 -58L35 -88L41 -58Z', '#e6ecef'),
    inked('M-19 -58Q0 -66 19 -58Q24 -38 14 -22H-14Q-24 -38 -19 -58Z', brass),
    shadow('M-19 -58L-10 -61Q-14 -40 -7 -22H-14Q-24 -38 -19 -58Z'),
    inked(disc(2, -42, 11), livery),
    stroke('M2 -49V-35M-5 -42H9M-3 -47L7 -37M7 -47L-3 -37', GILT, 2.2),
    inked('M-12 -62V-74Q1 -92 14 -74V-62Z', brass),
    inked('M-7 -75H12V-68H-7Z', WITCHLIGHT, 1.5),
    inked(disc(-26, -26, 5.5) + disc(-19, -55, 5) + disc(19, -55, 5), brass),
  ];
}

export function elemental(livery: string): Drawing[] {
  return [
    glow(0, -42, 44, '#ffc14d'),
    inked(
      'M0 1Q-24 0 -20 -26Q-40 -34 -38 -62Q-30 -48 -20 -50Q-24 -72 -10 -86Q-9 -76 -3 -76Q-2 -92 10 -100Q8 -84 18 -74Q23 -62 20 -50Q32 -50 38 -66Q42 -34 20 -26Q24 0 0 1Z',
      '#f2701f',
      2,
      '#7a1f08',
    ),
    fill('M0 -4Q-16 -10 -11 -34Q-17 -56 -6 -68Q2 -66 6 -78Q18 -58 12 -36Q17 -10 0 -4Z', '#ffd84f'),
    stroke('M-8 -57l6 3M12 -57l-6 3M-2 -44q4 -4 8 0', '#7a1f08', 3),
    rod('M-17 -24Q0 -17 17 -24', livery, 4),
  ];
}

export function wraith(livery: string): Drawing[] {
  return [
    glow(0, -46, 42, WITCHLIGHT),
    inked(
      'M2 -92Q20 -86 18 -64L40 -56L34 -36L28 -44L19 -40Q20 -18 8 -2L3 -14L-8 0L-11 -14L-28 -4Q-17 -24 -19 -40L-28 -44L-34 -34L-39 -56L-16 -64Q-20 -82 -12 -96Z',
      '#cfe6e4',
    ),
    shadow('M-16 -64Q-6 -36 -11 -14L-27 -5Q-16 -24 -18 -40Z'),
    fill('M3 -83Q15 -76 12 -61Q2 -55 -9 -61Q-10 -77 3 -83Z', INK),
    placed(-1, -69, eyes(WITCHLIGHT, 2.4)),
    gleam('M10 -46Q12 -28 6 -18'),
    rod('M-15 -58Q2 -46 17 -58', livery, 4),
  ];
}
