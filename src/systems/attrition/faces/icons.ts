import { draw, type Drawing } from '../../../contract/drawing.ts';
import type { Edge } from '../vocabulary.ts';
import { disc, fill, INK, stroke, transformed, VELLUM } from './pigments.ts';

type Icon = Edge | 'move';

/** About sixty across, and heavy enough to be counted on a thumbnail. */
const ICONS: Readonly<Record<Icon, Drawing>> = {
  shoot: transformed(
    'rotate(-45)',
    stroke('M-28 7L0 22L28 7', INK, 2.5),
    fill('M-33 10Q-26 -16 0 -16Q26 -16 33 10Q18 -6 0 -6Q-18 -6 -33 10Z', INK),
    fill('M0 -39L10 -20H3V20L8 26V35L0 30L-8 35V26L-3 20V-20H-10Z', INK),
  ),
  melee: transformed(
    'rotate(45)',
    fill(`M0 -39L9 -26V9H20V18H5V26H-5V18H-20V9H-9V-26Z`, INK),
    fill(disc(0, 29, 7.5), INK),
    stroke('M0 -22V4', VELLUM, 2),
  ),
  morale: fill('M-20 -31L-15 -24Q-4 -29 6 -24T27 -23L17 -7L27 10Q16 14 6 9T-16 9V29H-24V-24Z', INK),
  move: fill('M-27 -22H-12L6 0L-12 22H-27L-9 0ZM-4 -22H11L29 0L11 22H-4L14 0Z', INK),
};

export function icon(kind: Icon, x: number, y: number, scale = 1): Drawing {
  return draw('g', { transform: `translate(${x} ${y}) scale(${scale})`, 'data-icon': kind }, ICONS[kind]);
}
