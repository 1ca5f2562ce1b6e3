import { letter, widthOf, type Lettering } from './lettering.ts';
import { vine } from './ornament.ts';
import { placed, transformed } from './pigments.ts';

/** A strip along an edge of the card, by its centre. */
export interface Border {
  x: number;
  y: number;
  turn: number;
  length: number;
  breadth: number;
}

/** Writes along a border, and fills whatever is left of it with ivy. */
export function inscribe(border: Border, text: string, colour: string, ivy: string): Lettering {
  const { x, y, turn, length, breadth } = border;
  const size = Math.round(breadth * 0.72);
  const box = { x: -length / 2, y: -breadth / 2, width: length, height: breadth };
  const { drawing, overflows } = letter([{ text, bold: true, colour }], box, size);
  const spare = Math.max(0, (length - widthOf(text, size)) / 2 - 6);
  const sprays = [-1, 1].map((side) =>
    transformed(`scale(${side} 1)`, placed((length - spare) / 2, 0, vine(spare, ivy))),
  );
  const contents = text ? [drawing, ...sprays] : [vine(length, ivy)];
  return { drawing: transformed(`translate(${x} ${y}) rotate(${turn})`, ...contents), overflows };
}
