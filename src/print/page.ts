import { INK } from '../contract/art/pigments.ts';
import { FONT } from '../contract/cards/lettering.ts';
import { draw, type Drawing } from '../contract/drawing.ts';
import type { FittedFace } from '../contract/printing.ts';
import type { Slot } from './imposition.ts';
import type { Part, Size } from './options.ts';

export const QUIET = '#5b5146';
export const RUBRIC = '#8f1f1b';

/** A card in its slot. A face that is printed many times is the same object each time. */
export interface PlacedCard extends Slot {
  face: FittedFace;
}

/** One side of a sheet of paper, in tenths of a millimetre. The preview and the PDF both draw it. */
export interface Page {
  part: Part;
  title: string;
  size: Size;
  cards: readonly PlacedCard[];
  /** Drawn over the cards. */
  drawings: readonly Drawing[];
}

export function rounded(length: number): number {
  return Math.round(length * 100) / 100;
}

/** An `svg` element for drawings that are laid out in a given size. */
export function canvas({ width, height }: Size, ...drawings: Drawing[]): Drawing {
  const viewBox = `0 0 ${rounded(width)} ${rounded(height)}`;
  return draw(
    'svg',
    { xmlns: 'http://www.w3.org/2000/svg', viewBox, 'font-family': FONT, fill: INK },
    ...drawings,
  );
}

/** A card's own width and height, before it is turned. */
export function uprightSize({ trim: { width, height }, turn }: Slot): Size {
  return turn % 180 === 0 ? { width, height } : { width: height, height: width };
}

/** Its ground fills the bleed and the corners, so that a cut a little off leaves no white. */
export function cardDrawing(card: PlacedCard): Drawing {
  const { face, trim, painted, turn } = card;
  const { width, height } = uprightSize(card);
  const { attributes, children } = face.drawing;
  const frame = { x: -width / 2, y: -height / 2, width, height, preserveAspectRatio: 'none' };
  const transform = `translate(${rounded(trim.x + trim.width / 2)} ${rounded(trim.y + trim.height / 2)}) rotate(${turn})`;
  return draw(
    'g',
    {},
    draw('rect', { ...painted, fill: face.ground }),
    draw('g', { transform }, draw('svg', { ...attributes, ...frame }, ...children)),
  );
}

export function pageDrawing({ size, cards, drawings }: Page): Drawing {
  return canvas(size, draw('rect', { ...size, fill: '#fff' }), ...cards.map(cardDrawing), ...drawings);
}
