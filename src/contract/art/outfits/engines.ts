import type { Drawing } from '../../drawing.ts';
import { BONE, gleam, IRON, LEATHER, shadow, STEEL, WITCHLIGHT, WOOD } from '../miniatures/palette.ts';
import { disc, fill, GILT, INK, inked, rod, stroke, transformed } from '../pigments.ts';
import { GUNMETAL, GUNS } from './guns.ts';

const PALE_WOOD = '#d9b273';

function wheel(x: number, radius: number): Drawing[] {
  const [y, spoke] = [-radius + 2, radius - 3];
  return [
    inked(disc(x, y, radius), LEATHER),
    fill(disc(x, y, spoke), WOOD),
    stroke(`M${x - spoke} ${y}h${2 * spoke}M${x} ${y - spoke}v${2 * spoke}`, INK, 1.5),
    inked(disc(x, y, 3), IRON, 1.2),
  ];
}

export function catapult(livery: string): Drawing[] {
  return [
    rod('M22 -50V-78', WOOD, 2),
    inked('M23 -79h21l-6 7l6 7h-21Z', livery),
    rod('M6 -18L-30 -58', PALE_WOOD, 5),
    inked(disc(-33, -69, 8.5), '#8d8f92'),
    gleam('M-34 -74q5 0 6 4', 2),
    inked('M-47 -60L-22 -69Q-22 -53 -33 -52Q-42 -52 -47 -60Z', LEATHER),
    stroke('M-22 -48L-32 -20', BONE, 1.6),
    rod('M18 -18V-52M36 -18L19 -46M-2 -18L17 -46', WOOD, 5),
    inked('M11 -57h14v11h-14Z', BONE),
    inked('M-40 -23H42V-12H-40Z', WOOD),
    shadow('M-39 -16H41V-13H-39Z'),
    inked('M-10 -25H12V-9L1 -3L-10 -9Z', livery),
    ...wheel(-26, 12),
    ...wheel(28, 12),
  ];
}

export function ballista(livery: string): Drawing[] {
  return [
    rod('M0 -34L-22 -1M0 -34L22 -1M0 -34V3', WOOD, 4.5),
    inked('M-11 -30H11V-14L0 -7L-11 -14Z', livery),
    transformed(
      'translate(0 -42) rotate(-10)',
      stroke('M8 -33L-26 -3L8 27', BONE, 1.8),
      inked('M-40 -3H30V5H-40Z', WOOD),
      rod('M8 -33Q30 -24 24 -3Q30 18 8 27', '#f0c257', 4.5),
      rod('M-26 -5H38', PALE_WOOD, 2.2),
      inked('M36 -11L52 -5L36 1Z', STEEL),
      inked('M-28 -12L-16 -5L-28 2Z', livery, 1.4),
      inked(disc(-36, 1, 6), GILT),
      stroke('M-43 -6L-29 8M-43 8L-29 -6', INK, 1.8),
    ),
  ];
}

export function walker(livery: string): Drawing[] {
  return [
    rod('M-12 -44L-26 -26L-18 -6M10 -44L2 -24L16 -6', GUNMETAL, 8),
    inked('M-32 2l5 -10h16l6 10ZM4 2l5 -10h16l8 10Z', IRON),
    inked(disc(-26, -26, 6.5) + disc(2, -24, 6.5), livery),
    stroke('M-18 -76V-98', INK, 1.6),
    inked('M-36 -86H-12V-68H-36Z', '#7d8450'),
    fill(disc(-29, -81, 2.5) + disc(-19, -81, 2.5) + disc(-29, -73, 2.5) + disc(-19, -73, 2.5), '#e8632c'),
    inked('M-26 -72L-14 -80H14L30 -62L24 -42H-22Z', livery),
    shadow('M-25 -71L-14 -79Q-15 -56 -4 -43H-21Z'),
    inked('M4 -73H12L23 -61H4Z', WITCHLIGHT, 1.6),
    gleam('M-8 -75H0'),
    transformed('translate(2 -46) scale(.9)', ...GUNS.machineGun(livery)),
  ];
}
