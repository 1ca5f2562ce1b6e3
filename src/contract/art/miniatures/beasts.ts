import type { Drawing } from '../../drawing.ts';
import { disc, fill, GILT, INK, inked, rod, stroke } from '../pigments.ts';
import { BONE, gleam, shadow, STEEL } from './palette.ts';

function legs(colour: string, width: number, top = -26): Drawing {
  return rod(`M-26 ${top}L-31 -14L-29 -2M-17 ${top}L-14 -3M14 ${top}L12 -3M22 ${top}L29 -2`, colour, width);
}

/** Each stands on the origin, looks right, and wears its side's colour. */
export function wolf(livery: string): Drawing[] {
  const coat = '#aab0b8';
  return [
    inked('M-30 -40Q-50 -42 -52 -18Q-40 -22 -30 -30Z', coat),
    legs('#858c96', 5.5),
    inked('M-34 -36Q-32 -48 -10 -46L0 -51L4 -48L14 -57L32 -40Q28 -18 12 -20L-14 -25Q-34 -20 -34 -36Z', coat),
    shadow('M-33 -32Q-6 -36 26 -26Q22 -19 12 -21L-14 -26Q-30 -22 -33 -32Z'),
    rod('M12 -52Q14 -38 28 -33', livery, 5),
    inked('M16 -54L16 -73L26 -63L32 -72L37 -58L54 -51L51 -45L40 -44L48 -38Q22 -32 16 -54Z', '#ccd1d6'),
    fill(`${disc(53, -50, 2.6)}M30 -57l8 3l-7 2Z`, INK),
    fill('M41 -45l2 5l2 -5Z', '#ffffff'),
  ];
}

export function bear(livery: string): Drawing[] {
  const coat = '#96602f';
  return [
    legs('#74461f', 12),
    inked('M-41 -34Q-42 -62 -12 -60Q8 -72 26 -54Q34 -20 14 -17H-24Q-41 -18 -41 -34Z', coat),
    shadow('M-40 -32Q-10 -24 26 -28Q22 -18 14 -18H-24Q-38 -19 -40 -32Z'),
    gleam('M-30 -50Q-20 -57 -8 -55', 3),
    rod('M13 -61Q6 -40 22 -27', livery, 5),
    inked(disc(21, -64, 6) + disc(39, -64, 6), coat),
    inked(disc(30, -49, 16), coat),
    inked(disc(37, -43, 8), '#e0bd8a', 1.5),
    fill(disc(39, -46, 3.2) + disc(27, -53, 2) + disc(39, -55, 1.8), INK),
    stroke('M30 1l5 0M13 1l5 0M-13 1l5 0M-28 1l5 0', BONE, 2.5),
  ];
}

export function boar(livery: string): Drawing[] {
  const coat = '#85644e';
  return [
    legs('#57402f', 6),
    stroke('M-36 -36q-10 -2 -7 -10', INK, 2.5),
    inked('M-28 -46l4 -10l6 5l5 -10l6 6l6 -9l5 8l8 -5l4 14Z', '#3d2c20'),
    inked('M-38 -32Q-36 -52 0 -52Q26 -54 36 -38L49 -31L47 -19Q20 -12 -20 -16Q-38 -17 -38 -32Z', coat),
    shadow('M-37 -28Q0 -20 46 -22Q20 -13 -20 -17Q-34 -18 -37 -28Z'),
    rod('M6 -50Q1 -32 8 -18', livery, 5),
    inked('M18 -46L17 -60L28 -48Z', coat),
    inked('M46 -33l6 1l-1 13l-6 0Z', '#dd9c8c', 1.5),
    inked('M34 -21Q44 -24 42 -41Q38 -29 31 -27Z', BONE, 1.5),
    fill(disc(29, -38, 2.3), '#ffcf3d'),
  ];
}

export function spider(livery: string): Drawing[] {
  const shell = '#4d3c5e';
  const side = (way: number): string =>
    [18, 30, 41, 49]
      .map((out, leg) => `M${4 * way} -22L${(out - 6) * way} ${-30 - leg * 7}L${out * way} ${6 - leg * 6}`)
      .join('');
  return [
    rod(side(1) + side(-1), '#7a6590', 2.8),
    inked(disc(-3, -44, 21), shell),
    inked('M-3 -60l10 11l-6 5l6 6l-10 10l-10 -10l6 -6l-6 -5Z', livery, 1.2, BONE),
    inked(disc(2, -19, 13), shell),
    fill(disc(-2, -20, 3) + disc(7, -20, 3) + disc(-6, -26, 1.6) + disc(11, -26, 1.6), '#ff5a3c'),
    inked('M-4 -10l2 10l3 -9ZM4 -9l3 9l2 -10Z', BONE, 1.2),
  ];
}

export function horse(livery: string, coat: string, barded: boolean): Drawing[] {
  return [
    inked('M-32 -46Q-52 -46 -47 -12Q-38 -22 -33 -36Z', '#3a2616'),
    legs(coat, 5.5, -30),
    inked(
      'M-36 -38Q-35 -53 -14 -50H10L24 -74L28 -82L33 -74L51 -56Q50 -47 42 -49L33 -54Q34 -24 16 -24H-20Q-36 -24 -36 -38Z',
      coat,
    ),
    stroke('M9 -52L24 -74', '#3a2616', 5),
    barded
      ? inked('M-36 -46Q-10 -56 30 -48L33 -15l-11 4l-11 -4l-12 4l-12 -4l-13 4l-12 -4Z', livery)
      : inked('M-19 -51H9V-29H-19Z', livery),
    stroke(barded ? 'M-34 -21H30' : 'M-17 -32H7', GILT, 2.5),
    ...(barded ? [inked('M32 -74L49 -58L44 -55L30 -67Z', STEEL, 1.2)] : []),
    fill(disc(35, -65, 1.8), INK),
  ];
}
