import { draw, type Drawing } from '../../drawing.ts';
import { disc, fill, INK } from '../pigments.ts';

export const STEEL = '#e6ecef';
export const IRON = '#9aa5ad';
export const WOOD = '#a9733a';
export const LEATHER = '#5d3a1e';
export const BONE = '#f4edd6';
export const WITCHLIGHT = '#8ff0e6';

/** Laid over any colour: shadow on the side away from the lamp, and a highlight toward it. */
export function shadow(d: string): Drawing {
  return draw('path', { d, fill: '#1b1030', 'fill-opacity': 0.24 });
}

export function gleam(d: string, width = 2.5): Drawing {
  return draw('path', { d, fill: 'none', stroke: '#ffffff', 'stroke-opacity': 0.45, 'stroke-width': width });
}

export function glow(x: number, y: number, radius: number, colour: string): Drawing {
  return draw('path', { d: disc(x, y, radius), fill: colour, 'fill-opacity': 0.38 });
}

/** Set a little to the right, where the figure is looking. */
export function eyes(colour = INK, radius = 2, y = 0): Drawing {
  return fill(disc(-3, y, radius) + disc(8, y, radius), colour);
}
