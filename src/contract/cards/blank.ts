import {
  DYES,
  GILT,
  INK,
  inked,
  OCHRE,
  placed,
  rectangle,
  shrunk,
  transformed,
  VELLUM,
  type Box,
  type Dye,
} from '../art/pigments.ts';
import { draw, type Drawing } from '../drawing.ts';
import { USUAL_STOCK, type CardStock, type FittedFace } from '../printing.ts';
import { FONT, letter, widthOf, type Paragraph } from './lettering.ts';
import { outlined, PAPER, vine } from './ornament.ts';

/** In tenths of a millimetre on paper: five points. */
const SMALLEST_TEXT = 17.6;

/** A strip along an edge of the card, by its centre. */
export interface Border {
  x: number;
  y: number;
  turn: number;
  length: number;
  breadth: number;
}

/**
 * One side of a card while it is drawn. Whatever its stock, it is at least 440 units wide and 680 high:
 * a larger card has larger units, and other proportions add to one side.
 */
export class Blank {
  readonly width: number;
  readonly height: number;
  /** Half its width. */
  readonly middle: number;
  readonly dye: Dye;
  readonly stock: CardStock;
  /** For words written straight on its ground. */
  readonly onGround: string;
  /** The ground of a panel. */
  readonly vellum: string;
  private readonly smallest: number;
  private overflows = false;

  constructor(stock: CardStock, dye: Dye) {
    const scale = Math.min(stock.width / USUAL_STOCK.width, stock.height / USUAL_STOCK.height);
    this.width = 2 * Math.round(stock.width / scale / 2);
    this.height = 2 * Math.round(stock.height / scale / 2);
    this.middle = this.width / 2;
    this.dye = dye;
    this.stock = stock;
    this.onGround = stock.inkSaving || dye === 'gold' ? INK : VELLUM;
    this.vellum = stock.inkSaving ? PAPER : VELLUM;
    this.smallest = Math.ceil((SMALLEST_TEXT / scale) * 10) / 10;
  }

  /** The whole card, less a margin. */
  within(margin: number): Box {
    return shrunk({ x: 0, y: 0, width: this.width, height: this.height }, margin);
  }

  /** Text centred in a box. It shrinks from `largest` to five points, and past that the face overflows. */
  letter(text: Paragraph | readonly Paragraph[], box: Box, largest: number): Drawing {
    const { drawing, overflows } = letter([text].flat(), box, largest, this.smallest);
    this.overflows ||= overflows;
    return drawing;
  }

  /** Vellum in a gilt frame. */
  panel(box: Box): Drawing {
    if (this.stock.inkSaving) return inked(rectangle(box), PAPER, 1.5);
    return draw('g', {}, inked(rectangle(box), GILT), inked(rectangle(shrunk(box, 5)), VELLUM, 1.2));
  }

  /** What only adorns, and is left out to save ink. */
  adorned(...drawings: Drawing[]): Drawing[] {
    return this.stock.inkSaving ? [] : drawings;
  }

  /** A picture, which loses its paint to save ink. */
  painted(drawing: Drawing): Drawing {
    return this.stock.inkSaving ? outlined(drawing) : drawing;
  }

  /** Writes along a border, and fills whatever is left of it with ivy. */
  inscribe({ x, y, turn, length, breadth }: Border, text: string, room = 6): Drawing {
    const size = Math.round(breadth * 0.72);
    const ivy = this.dye === 'gold' ? OCHRE : GILT;
    const box = { x: -length / 2, y: -breadth / 2, width: length, height: breadth };
    const spare = Math.max(0, Math.floor((length - widthOf(text, size, true)) / 2 - room));
    const sprays = [-1, 1].map((side) =>
      transformed(`scale(${side} 1)`, placed((length - spare) / 2, 0, vine(spare, ivy))),
    );
    const contents = text
      ? [this.letter({ text, bold: true, colour: this.onGround }, box, size), ...this.adorned(...sprays)]
      : this.adorned(vine(length, ivy));
    return transformed(`translate(${x} ${y}) rotate(${turn})`, ...contents);
  }

  /** The pack's version, if the stock has one. */
  stamp(box: Box, colour = INK): Drawing[] {
    const { stamp } = this.stock;
    return stamp ? [this.letter({ text: stamp, colour }, box, 0)] : [];
  }

  /** `sentences` say everything that is on it. */
  face(name: string, sentences: readonly string[], parts: readonly Drawing[]): FittedFace {
    const { dye, stock, width, height, overflows } = this;
    const ground = stock.inkSaving ? PAPER : DYES[dye];
    const frame = stock.inkSaving
      ? { stroke: DYES[dye], 'stroke-width': 6 }
      : { stroke: dye === 'gold' ? OCHRE : GILT, 'stroke-width': 2.5 };
    const drawing = draw(
      'svg',
      {
        xmlns: 'http://www.w3.org/2000/svg',
        viewBox: `0 0 ${width} ${height}`,
        'font-family': FONT,
        'text-anchor': 'middle',
        'stroke-linecap': 'round',
        'stroke-linejoin': 'round',
      },
      draw('rect', { ...this.within(0), rx: 22, fill: ground }),
      draw('rect', { ...this.within(9), rx: 14, fill: 'none', ...frame }),
      ...parts,
    );
    return { name, description: sentences.join(' '), drawing, overflows, ground };
  }
}
