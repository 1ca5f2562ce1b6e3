import {
  DYES,
  inked,
  OCHRE,
  placed,
  rectangle,
  stroke,
  transformed,
  type Box,
  type Dye,
} from '../art/pigments.ts';
import type { Drawing } from '../drawing.ts';
import type { FantasyLook, Look } from '../look.ts';
import { USUAL_STOCK, type CardStock, type FittedFace } from '../printing.ts';
import { Blank } from './blank.ts';
import { heightOf, widthOf, type Paragraph } from './lettering.ts';
import { miniature } from './miniature.ts';
import { divider, initial, shape } from './ornament.ts';
import { portrait } from './portrait.ts';

/** What goes on the card of a unit, a figure, a spell or an event, all in the reader's language. */
export interface ProfileCard {
  name: string;
  /** Under the name: "Heavy cavalry". */
  subtitle?: string;
  /** The colour of its frame, which a shape in each corner repeats. Blue unless it says. */
  dye?: Dye;
  /** Troops, one figure, or a drawing of the system's own. Without one it has an illuminated initial. */
  picture?: { troops: Look } | { figure: FantasyLook; livery: string } | ((box: Box) => Drawing);
  /** Short values in a row, four to a row at most: "Quality", "4+". */
  numbers?: readonly { name: string; value: string | number }[];
  /** Abilities, each under its name, and any other paragraphs. */
  text?: readonly { name?: string; text: string; style?: 'strong' | 'aside' }[];
  /** At the foot: "46 points". */
  footer?: string;
}

const TEXT_SIZE = 27;
const NUMBER_HEIGHT = 76;
const MOST_IN_A_ROW = 4;
/** A picture with less room than this gives way to the words. */
const LEAST_PICTURE = 120;
const DIVIDER_HEIGHT = 26;
const BROWN = '#5c400f';

function paragraphsOf(text: NonNullable<ProfileCard['text']>): Paragraph[] {
  return text.flatMap(({ name, text, style }) => [
    ...(name ? [{ text: name, bold: true, colour: DYES.red, apart: true }] : []),
    {
      text,
      apart: !name,
      bold: style === 'strong',
      ...(style === 'aside' && { italic: true, colour: BROWN }),
    },
  ]);
}

function pictureOf(blank: Blank, { name, picture }: ProfileCard, box: Box): Drawing[] {
  if (typeof picture === 'function') return [blank.painted(picture(box))];
  if (picture && 'troops' in picture) return [blank.painted(miniature(picture.troops, box, name.length))];
  if (picture) return [blank.painted(portrait(picture.figure, picture.livery, box))];
  const scale = Math.min(1.4, (box.height - 16) / 130).toFixed(2);
  const capital = transformed(`scale(${scale})`, initial(name, blank.dye === 'gold' ? 'blue' : blank.dye));
  return [blank.painted(placed(blank.middle, box.y + box.height / 2, capital))];
}

function numbersOf(blank: Blank, numbers: NonNullable<ProfileCard['numbers']>, box: Box): Drawing[] {
  const across = Math.ceil(numbers.length / Math.ceil(numbers.length / MOST_IN_A_ROW));
  return numbers.flatMap(({ name, value }, index) => {
    const row = Math.floor(index / across);
    const width = box.width / Math.min(across, numbers.length - row * across);
    const cell = { x: box.x + (index % across) * width, y: box.y + row * NUMBER_HEIGHT, width };
    const inner = { x: cell.x + 2, width: width - 4 };
    return [
      inked(rectangle({ ...cell, height: NUMBER_HEIGHT }), blank.stock.inkSaving ? 'none' : '#efdfb0', 1.2),
      blank.letter({ text: name }, { ...inner, y: cell.y + 2, height: 27 }, 24),
      blank.letter({ text: String(value), bold: true }, { ...inner, y: cell.y + 25, height: 50 }, 45),
    ];
  });
}

function sentence(text: string): string {
  return /[.!?…]$/.test(text) ? text : `${text}.`;
}

/** The card that any system can use as it is. The picture takes whatever room the words leave. */
export function profileCard(card: ProfileCard, stock: CardStock = USUAL_STOCK): FittedFace {
  const { name, subtitle, dye = 'blue', numbers = [], text = [], footer = '' } = card;
  const blank = new Blank(stock, dye);
  const frame = blank.within(26);
  const full = blank.within(stock.inkSaving ? 26 : 31);
  const column = { x: 42, width: blank.width - 84 };
  const paragraphs = paragraphsOf(text);
  const top = subtitle ? 126 : 98;
  const foot = blank.height - (footer || stock.stamp ? 68 : 36);
  const numbersHeight = Math.ceil(numbers.length / MOST_IN_A_ROW) * NUMBER_HEIGHT;
  const words = paragraphs.length > 0 ? 24 + heightOf(paragraphs, column.width, TEXT_SIZE) : 0;
  const spare = foot - top - numbersHeight - words;
  // Words may shrink a little to keep a picture that the system gave.
  const wanted = card.picture ? (spare > 20 ? Math.max(spare, 150) : 0) : Math.min(spare, 210);
  const height = wanted >= LEAST_PICTURE ? wanted : numbers.length > 0 ? 0 : DIVIDER_HEIGHT;
  const textTop = top + height + numbersHeight + 6;
  const stampWidth = stock.stamp ? 92 : 0;
  // A footer stays in the middle if the stamp leaves it room to.
  const indent = widthOf(footer, TEXT_SIZE, true) <= blank.width - 92 - 2 * stampWidth ? stampWidth : 0;
  const sentences = [
    name,
    subtitle,
    numbers.map((number) => `${number.name} ${number.value}`).join(', '),
    ...text.flatMap((paragraph) => [paragraph.name, paragraph.text]),
    footer,
  ].flatMap((part) => (part ? [sentence(part)] : []));
  return blank.face(name, sentences, [
    blank.panel(frame),
    ...[26, blank.width - 26].flatMap((x) =>
      [26, blank.height - 26].flatMap((y) => [
        shape(dye, x, y, 36, DYES[dye]),
        shape(dye, x, y, 24, dye === 'gold' ? BROWN : blank.vellum),
      ]),
    ),
    blank.letter({ text: name, bold: true }, { x: 48, y: 36, width: blank.width - 96, height: 60 }, 46),
    ...(subtitle
      ? [blank.letter({ text: subtitle, italic: true, colour: BROWN }, { ...column, y: 90, height: 32 }, 28)]
      : []),
    ...(height >= LEAST_PICTURE ? pictureOf(blank, card, { ...full, y: top, height }) : []),
    ...(height === DIVIDER_HEIGHT ? [divider(blank.middle, top + 12, dye)] : []),
    ...numbersOf(blank, numbers, { ...full, y: top + height }),
    blank.letter(
      paragraphs,
      { ...column, y: textTop, height: Math.max(0, foot - textTop - 4) },
      TEXT_SIZE + 2,
    ),
    ...(footer && textTop < foot ? [stroke(`M60 ${foot}H${blank.width - 60}`, OCHRE, 1)] : []),
    blank.letter(
      { text: footer, bold: true },
      { x: 46 + indent, y: foot + 1, width: blank.width - 92 - stampWidth - indent, height: 34 },
      27,
    ),
    ...blank.stamp({ x: blank.width - 46 - stampWidth, y: foot + 3, width: stampWidth, height: 32 }, BROWN),
  ]);
}
