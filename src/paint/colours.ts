import { draw, type Drawing } from '../contract/drawing.ts';

export const INK = '#261c12';
export const IVORY = '#f7efd9';
export const GOLD = '#e3b23c';
export const SHADOW = '#141608';

/** Path data. A list is merged into one element, which keeps a crowded table quick to pan. */
export type Shapes = string | readonly string[];

function merged(shapes: Shapes): string {
  return typeof shapes === 'string' ? shapes : shapes.join('');
}

export function fill(shapes: Shapes, colour: string, opacity = 1): Drawing {
  return draw('path', { d: merged(shapes), fill: colour, 'fill-opacity': opacity });
}

export function stroke(shapes: Shapes, colour: string, width: number, opacity = 1): Drawing {
  return draw('path', {
    d: merged(shapes),
    fill: 'none',
    stroke: colour,
    'stroke-width': width,
    'stroke-opacity': opacity,
  });
}

/** Filled, and lined like a painted miniature. */
export function inked(shapes: Shapes, colour: string, width = 7, ink = INK): Drawing {
  return draw('path', { d: merged(shapes), fill: colour, stroke: ink, 'stroke-width': width });
}

/** A shaft or a limb: a line with its own lining. */
export function rod(shapes: Shapes, colour: string, width: number): Drawing {
  return draw('g', {}, stroke(shapes, INK, width + 11), stroke(shapes, colour, width));
}

export function dashed(drawing: Drawing, dashes: string, cap: 'round' | 'butt' = 'round'): Drawing {
  return {
    ...drawing,
    attributes: { ...drawing.attributes, 'stroke-dasharray': dashes, 'stroke-linecap': cap },
  };
}

export function transformed(transform: string, ...drawings: Drawing[]): Drawing {
  return draw('g', { transform }, ...drawings);
}

export function shifted(x: number, y: number, ...drawings: Drawing[]): Drawing {
  return transformed(`translate(${x} ${y})`, ...drawings);
}

/** The outermost group of a picture, from which every line takes its round ends. */
export function picture(...drawings: Drawing[]): Drawing {
  return draw('g', { 'stroke-linecap': 'round', 'stroke-linejoin': 'round' }, ...drawings);
}
