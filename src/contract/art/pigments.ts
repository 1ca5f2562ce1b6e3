import { draw, type Drawing } from '../drawing.ts';

export const INK = '#261c12';
export const VELLUM = '#f8f0da';
export const GILT = '#e2b547';
export const OCHRE = '#9a6c1a';

/** They differ in lightness too, for printers with no colour. */
export const DYES = { green: '#3b7f47', blue: '#1f4283', red: '#a82722', gold: GILT } as const;
export type Dye = keyof typeof DYES;

export function fill(d: string, colour: string): Drawing {
  return draw('path', { d, fill: colour });
}

export function stroke(d: string, colour: string, width: number): Drawing {
  return draw('path', { d, fill: 'none', stroke: colour, 'stroke-width': width });
}

export function inked(d: string, colour: string, width = 2, ink = INK): Drawing {
  return draw('path', { d, fill: colour, stroke: ink, 'stroke-width': width });
}

/** A shaft or a limb: a line with its own outline. */
export function rod(d: string, colour: string, width: number): Drawing {
  return draw('g', {}, stroke(d, INK, width + 4), stroke(d, colour, width));
}

export function placed(x: number, y: number, ...drawings: Drawing[]): Drawing {
  return transformed(`translate(${x} ${y})`, ...drawings);
}

export function transformed(transform: string, ...drawings: Drawing[]): Drawing {
  return draw('g', { transform }, ...drawings);
}

export function disc(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function rectangle({ x, y, width, height }: Box): string {
  return `M${x} ${y}h${width}v${height}h${-width}Z`;
}

export function shrunk({ x, y, width, height }: Box, margin: number): Box {
  return { x: x + margin, y: y + margin, width: width - 2 * margin, height: height - 2 * margin };
}
