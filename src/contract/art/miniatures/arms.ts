import type { Drawing } from '../../drawing.ts';
import type { FantasyLook } from '../../look.ts';
import { disc, fill, GILT, INK, inked, rod, stroke, transformed } from '../pigments.ts';
import { BONE, gleam, glow, IRON, LEATHER, shadow, STEEL, WITCHLIGHT, WOOD } from './palette.ts';

function leaning(degrees: number, ...drawings: Drawing[]): Drawing[] {
  return [transformed(`rotate(${degrees})`, ...drawings)];
}

function pole(top: number): Drawing[] {
  return [rod(`M0 34V${top}`, WOOD, 3), inked(`M0 ${top - 20}l6 15l-6 7l-6 -7Z`, STEEL)];
}

/** Each rises from the hand that holds it. */
export const ARMS: Readonly<Record<FantasyLook['weapon'], (livery: string) => Drawing[]>> = {
  spear: () => leaning(5, ...pole(-48)),
  javelin: () => leaning(24, ...pole(-26)),
  lance: (livery) => leaning(14, inked('M0 -52h24l-7 7l7 7h-24Z', livery), ...pole(-54)),
  banner: (livery) => [
    inked('M0 -68Q16 -73 34 -66L26 -53L34 -39Q16 -46 0 -41Z', livery),
    fill('M14 -64l6 8l-6 8l-6 -8Z', GILT),
    rod('M0 36V-70', WOOD, 3),
    inked(disc(0, -73, 4), GILT),
  ],
  sword: () =>
    leaning(
      16,
      inked('M-5 -7V-42L0 -52L5 -42V-7Z', STEEL),
      stroke('M0 -10V-40', IRON, 1.5),
      rod('M-9 -7H9M0 -6V8', GILT, 3),
    ),
  dagger: () => leaning(32, inked('M-4 -6Q-6 -22 2 -31Q6 -18 4 -6Z', STEEL), rod('M-6 -6H6', GILT, 2)),
  axe: () =>
    leaning(
      12,
      rod('M0 14V-42', WOOD, 3.5),
      inked('M-5 -38Q9 -37 16 -48Q28 -32 16 -16Q9 -28 -5 -27Z', STEEL),
      stroke('M15 -41Q20 -32 15 -23', IRON, 1.5),
    ),
  hammer: () =>
    leaning(
      14,
      rod('M0 14V-34', WOOD, 3.5),
      inked('M-14 -46H14V-28H-14Z', STEEL),
      stroke('M0 -44V-30', GILT, 6),
    ),
  mace: () =>
    leaning(
      16,
      rod('M0 10V-28', LEATHER, 3.5),
      inked('M0 -50l4 7l8 -1l-2 8l5 6l-8 2l-2 7l-5 -4l-5 4l-2 -7l-8 -2l5 -6l-2 -8l8 1Z', STEEL),
    ),
  club: () =>
    leaning(
      18,
      inked('M-3 10L-9 -34Q-8 -46 1 -46Q11 -45 9 -33L3 10Z', WOOD),
      stroke('M-3 -36v2M4 -27v2M-2 -19v2', INK, 2.5),
    ),
  scythe: () => [rod('M-2 36L2 -56', LEATHER, 3), inked('M0 -58Q30 -62 38 -32Q24 -48 1 -47Z', STEEL)],
  staff: () => [
    glow(1, -56, 15, WITCHLIGHT),
    rod('M0 36L1 -44M1 -44Q-10 -50 -7 -60M1 -44Q11 -50 9 -60', WOOD, 3),
    inked(disc(1, -56, 6.5), WITCHLIGHT, 1.5),
    fill(disc(3, -58, 2.2), '#ffffff'),
  ],
  bow: () => [stroke('M-9 -40V32', BONE, 1.6), rod('M-9 -40Q17 -22 3 -3Q17 16 -9 32', '#f0c257', 3.5)],
  crossbow: () =>
    leaning(
      52,
      stroke('M-20 -14L0 -2L20 -14', BONE, 1.6),
      rod('M0 16V-27', WOOD, 5),
      rod('M-20 -14Q0 -32 20 -14', STEEL, 3),
    ),
  sling: () => [
    stroke('M0 0L6 -32M0 0L15 -28', BONE, 2),
    inked(disc(11, -33, 6), IRON),
    gleam('M-14 -38Q-4 -50 12 -46'),
  ],
  firepot: () => [
    inked('M2 -14Q-11 -24 0 -40Q2 -31 7 -30Q16 -22 2 -14Z', '#ffab2e', 1.5, '#8c2a0c'),
    inked(disc(2, -8, 9), '#b8603a'),
  ],
  claws: () => [inked('M-4 -3L-2 -17L1 -4L9 -15L5 -1L16 -6L4 4Z', BONE, 1.4)],
};

export const SHIELD_FACES: Readonly<Record<FantasyLook['shield'], (livery: string) => Drawing[]>> = {
  none: () => [],
  round: (livery) => [
    inked(disc(0, 0, 17), livery),
    stroke(disc(0, 0, 13), BONE, 2.5),
    shadow('M-14 -8A16 16 0 0 0 8 14Q-10 10 -14 -8Z'),
    inked(disc(0, 0, 4.5), GILT, 1.4),
  ],
  kite: (livery) => [
    inked('M-15 -16Q0 -21 15 -16Q17 12 0 26Q-17 12 -15 -16Z', livery),
    stroke('M0 -15V20M-12 -4H12', BONE, 4.5),
  ],
  pavise: (livery) => [
    inked('M-15 -20Q0 -26 15 -20V28H-15Z', livery),
    stroke('M-11 0L0 -10L11 0M-11 15L0 5L11 15', BONE, 4),
  ],
};
