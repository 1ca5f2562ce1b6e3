import { DYES, GILT, rectangle, stroke, type Dye } from '../art/pigments.ts';
import type { Drawing } from '../drawing.ts';
import type { CardStock, FittedFace } from '../printing.ts';
import { Blank } from './blank.ts';
import { diaper, divider, shape } from './ornament.ts';

/** Ivy all round, and the colour's own shape in each corner. */
export function bordered(blank: Blank, inset: number, breadth: number): Drawing[] {
  const { width, height, middle, dye } = blank;
  const upright = { y: height / 2, length: height - 110, breadth };
  const level = { x: middle, length: width - 110, breadth };
  const borders = [
    { ...upright, x: inset, turn: -90 },
    { ...upright, x: width - inset, turn: 90 },
    { ...level, y: inset, turn: 0 },
    { ...level, y: height - inset, turn: 180 },
  ];
  const colour = blank.stock.inkSaving ? DYES[dye] : blank.onGround;
  return [
    ...borders.map((border) => blank.inscribe(border, '')),
    ...[35, width - 35].flatMap((x) => [35, height - 35].map((y) => shape(dye, x, y, 30, colour))),
  ];
}

/** The lattice inside the border of a back. */
export function latticed(blank: Blank): Drawing[] {
  const field = blank.within(58);
  const thread = blank.dye === 'gold' ? '#9a6c1a' : '#c49a3c';
  return blank.adorned(diaper(field, thread, 46), stroke(rectangle(field), GILT, 4));
}

/** A back that bears a few words, such as the name of the game or of a deck. */
export function titledBack(title: string, dye: Dye, stock: CardStock): FittedFace {
  const blank = new Blank(stock, dye);
  const { middle, width, height } = blank;
  const top = height / 2 - 100;
  return blank.face(
    title,
    [title],
    [
      ...bordered(blank, 33, 44),
      ...latticed(blank),
      blank.panel({ x: 58, y: top, width: width - 116, height: 200 }),
      divider(middle, top + 28, dye),
      blank.letter({ text: title, bold: true }, { x: 74, y: top + 42, width: width - 148, height: 116 }, 56),
      divider(middle, top + 172, dye),
    ],
  );
}
