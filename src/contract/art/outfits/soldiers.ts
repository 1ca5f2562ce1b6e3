import type { Drawing } from '../../drawing.ts';
import { BONE, gleam, IRON, LEATHER, shadow, STEEL, WITCHLIGHT } from '../miniatures/palette.ts';
import { disc, fill, GILT, INK, inked, rod, stroke, transformed } from '../pigments.ts';
import { GUNMETAL } from './guns.ts';

const DUST = '#cdb98a';

/** A gun across the body, in both hands. */
function levelled(gun: readonly Drawing[], sleeve: string, glove: string): Drawing[] {
  return [
    rod('M-17 -52L-12 -37L4 -35M16 -52L24 -41', sleeve, 7.5),
    transformed('translate(5 -36) rotate(-9)', ...gun),
    inked(disc(4, -35, 4.5), glove, 1.6),
  ];
}

export function armoured(livery: string, gun: readonly Drawing[], officer: boolean): Drawing[] {
  return [
    ...(officer ? [inked('M-18 -58H14L24 -6Q-4 0 -34 -5Z', BONE)] : []),
    inked('M-25 -72h13v30h-13Z', GUNMETAL),
    rod('M-8 -26L-12 -6M8 -26L12 -6', livery, 10),
    inked('M-21 2q0 -10 9 -10q7 0 7 10ZM5 2q0 -10 8 -10q10 2 10 10Z', GUNMETAL),
    inked(disc(-10, -17, 5) + disc(11, -17, 5), STEEL, 1.5),
    inked('M-19 -57Q0 -66 19 -57L15 -26H-15Z', livery),
    shadow('M-18 -56L-8 -60Q-10 -40 -7 -27H-14Z'),
    stroke('M-15 -28H15', GUNMETAL, 5),
    inked('M-15 -66Q-16 -87 1 -87Q18 -87 17 -66L10 -57H-8Z', officer ? GILT : STEEL),
    shadow('M-14 -66Q-15 -84 -2 -86Q-9 -74 -5 -58H-8Z'),
    inked('M-7 -75H17L15 -67L5 -65L-6 -68Z', WITCHLIGHT, 1.6),
    stroke('M3 -61V-58M8 -61V-58', INK, 1.4),
    ...(officer ? [inked('M-14 -82Q-8 -102 12 -96L8 -86Q-4 -90 -14 -82Z', '#c9302c')] : []),
    ...levelled(gun, IRON, GUNMETAL),
    inked('M-30 -48Q-31 -64 -18 -64Q-9 -63 -10 -50ZM14 -62Q28 -64 28 -50L16 -50Z', livery),
    gleam('M-25 -55Q-23 -60 -18 -60', 2),
  ];
}

export function masked(livery: string, gun: readonly Drawing[], officer: boolean): Drawing[] {
  return [
    ...(officer
      ? [
          rod('M-16 -50V-104', IRON, 1.6),
          inked('M-17 -104h-22l7 8l-7 8h22Z', livery),
          fill(disc(-25, -96, 3), GILT),
        ]
      : []),
    inked('M-14 -60H14L20 -14L10 -18L0 -10L-12 -17L-31 -10Z', livery),
    shadow('M-14 -59L-4 -59L-12 -18L-29 -12Z'),
    rod('M-6 -26L-11 -5M7 -26L11 -5', DUST, 7),
    inked('M-18 1q0 -9 8 -9q6 0 6 9ZM5 1q0 -9 7 -9q9 2 9 9Z', LEATHER),
    inked('M-12 -56H13L15 -22H-13Z', DUST),
    stroke('M-11 -54L13 -30M-13 -27H14', LEATHER, 4),
    inked('M-15 -54Q-24 -68 -16 -80L-20 -90Q20 -94 19 -68Q19 -58 13 -54Z', livery),
    inked('M-7 -72Q-4 -81 5 -81Q15 -80 15 -70L10 -58H-2Z', GUNMETAL, 1.5),
    inked(disc(0, -72, 3.8) + disc(10, -72, 3.4), '#ffb03a', 1.3),
    inked(disc(5, -61, 4.5), IRON, 1.4),
    ...levelled(gun, DUST, LEATHER),
  ];
}
