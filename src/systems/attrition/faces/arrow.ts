import { DYES, fill, INK, inked, placed, transformed, VELLUM } from '../../../contract/art/pigments.ts';
import type { Blank, Border } from '../../../contract/cards/blank.ts';
import { widthOf } from '../../../contract/cards/lettering.ts';
import type { Drawing } from '../../../contract/drawing.ts';
import type { CardWords } from './messages.ts';

export const BEARINGS = ['ready', 'activated', 'reserved'] as const;
export type Bearing = (typeof BEARINGS)[number];

/** Clockwise from the top of the card as it is printed. */
const RIM: readonly Bearing[] = ['ready', 'reserved', 'activated', 'reserved'];

/** About the middle of the top edge. `text` is where its word goes. */
const ARROWS = {
  ready: { outline: 'M0 14L134 64H84V92H-84V64H-134Z', paint: DYES.red, text: { y: 42, width: 160 } },
  activated: { outline: 'M0 92L134 42H84V16H-84V42H-134Z', paint: '#4a3a28', text: { y: 20, width: 160 } },
  reserved: {
    outline: 'M-150 30H112V14L160 52L112 90V74H-150Z',
    paint: DYES.blue,
    text: { y: 30, width: 270 },
  },
};

/** A word along an edge, between two points that show the way out of the card. */
function edge(blank: Blank, border: Border, text: string): Drawing[] {
  const reach = Math.round(widthOf(text, border.breadth * 0.72, true) / 2) + 22;
  const points = [-reach, reach].map((x) => placed(x, 0, fill('M0 -11L12 9H-12Z', INK)));
  return [
    blank.inscribe(border, text, 42),
    transformed(`translate(${border.x} ${border.y}) rotate(${border.turn})`, ...points),
  ];
}

/**
 * A3: the card is turned so that the word toward the enemy is the unit's state. On a screen the middle of
 * the card stays upright, and only this rim turns.
 */
export function arrow(blank: Blank, bearing: Bearing, words: CardWords): Drawing[] {
  const { width, height, middle, stock } = blank;
  const { outline, paint, text } = ARROWS[bearing];
  const side = { y: height / 2 + 20, length: height - 150, breadth: 38 };
  const borders = [
    { ...side, x: width - 30, turn: 90 },
    { x: middle, y: height - 30, turn: 180, length: width - 110, breadth: 38 },
    { ...side, x: 30, turn: -90 },
  ];
  const top = RIM.lastIndexOf(bearing);
  return [
    placed(middle, 0, inked(outline, stock.inkSaving ? blank.vellum : paint, 2.5)),
    blank.letter(
      { text: words.say(bearing), bold: true, colour: stock.inkSaving ? INK : VELLUM },
      { ...text, x: middle - text.width / 2, height: 44 },
      36,
    ),
    ...borders.flatMap((border, index) =>
      edge(blank, border, words.say(RIM[(top + 1 + index) % RIM.length]!)),
    ),
  ];
}
