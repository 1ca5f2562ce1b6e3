import { DYES } from '../contract/art/pigments.ts';
import { titledBack } from '../contract/cards/titled-back.ts';
import { draw, type Drawing } from '../contract/drawing.ts';
import type { FittedFace } from '../contract/printing.ts';
import { INCH } from '../field/length.ts';
import { InputError } from '../text/problem.ts';
import type { DealtCard, Deck } from './deck.ts';
import { trouble, WORDS } from './messages.ts';
import type { Choices, Size } from './options.ts';
import { canvas, cardDrawing } from './page.ts';

/** A PNG before it is made. Its size is in pixels. */
export interface Picture extends Size {
  name: string;
  /** Drawn when asked for: a deck's sheets are large. */
  drawing: () => Drawing;
  /** For a picture that has a true size. */
  dpi?: number;
}

/** Tabletop Simulator's limits. */
const SHEET = { across: 10, down: 7, least: 2, pixels: 4096 };
const MOST_PIXELS = 8000;

/** A name that any disk takes. */
export function fileName(text: string): string {
  const plain = text
    .normalize('NFD')
    .replace(/\p{Mark}/gu, '')
    .toLowerCase();
  return (
    plain
      .replace(/[^a-z\d]+/g, '-')
      .slice(0, 60)
      .replace(/^-|-$/g, '') || 'cards'
  );
}

function inCell(face: FittedFace, x: number, y: number, size: Size, bleed = 0): Drawing {
  const painted = { x, y, width: size.width + 2 * bleed, height: size.height + 2 * bleed };
  return cardDrawing({ face, turn: 0, trim: { x: x + bleed, y: y + bleed, ...size }, painted });
}

/** A picture for each different face. A back that several cards share is named for itself. */
export function cardPictures({ cards }: Deck, { size, bleed, dpi, backs }: Choices): Picture[] {
  const whole = { width: size.width + 2 * bleed, height: size.height + 2 * bleed };
  const [width, height] = [Math.round((whole.width / INCH) * dpi), Math.round((whole.height / INCH) * dpi)];
  const pixels = Math.max(width, height);
  if (pixels > MOST_PIXELS)
    throw InputError.of(trouble('tooManyPixels', { dpi, pixels, most: MOST_PIXELS }), { path: 'dpi' });

  const stemOf = ({ id, front }: DealtCard): string =>
    fileName(/^\d+$/.test(id) ? `${id.padStart(3, '0')} ${front.name}` : id);
  const names = new Map<FittedFace, string>();
  const owners = new Map<FittedFace, FittedFace>();
  for (const card of cards) {
    names.set(card.front, stemOf(card));
    if (backs === 'none') continue;
    const owner = owners.get(card.back) ?? card.front;
    owners.set(card.back, owner);
    if (owner !== card.front) names.set(card.back, `back-${fileName(card.back.name)}`);
    else if (!names.has(card.back)) names.set(card.back, `${stemOf(card)}-back`);
  }

  const taken = new Set<string>();
  return [...names].map(([face, stem]) => {
    let name = stem;
    for (let count = 2; taken.has(name); count++) name = `${stem}-${count}`;
    taken.add(name);
    return {
      name: `${name}.png`,
      width,
      height,
      dpi,
      drawing: () => canvas(whole, inCell(face, 0, 0, size, bleed)),
    };
  });
}

/** The grid with a cell for each card and one more, whose cells can be the largest, then the fewest. */
export function gridFor(
  count: number,
  size: Size,
  dpi: number,
): { across: number; down: number; cell: Size } {
  const grids = Array.from({ length: SHEET.across - SHEET.least + 1 }, (_, index) => {
    const across = SHEET.least + index;
    const down = Math.max(SHEET.least, Math.ceil((count + 1) / across));
    const scale = Math.min(dpi / INCH, SHEET.pixels / across / size.width, SHEET.pixels / down / size.height);
    return {
      across,
      down,
      cell: { width: Math.floor(size.width * scale), height: Math.floor(size.height * scale) },
    };
  });
  return grids
    .filter(({ down }) => down <= SHEET.down)
    .sort((a, b) => b.cell.height - a.cell.height || a.across * a.down - b.across * b.down)[0]!;
}

/** Sheets of fronts and of backs for Tabletop Simulator, with the numbers that it asks for. */
export function deckSheets({ cards, stock }: Deck, choices: Choices): { pictures: Picture[]; notes: string } {
  const { size, dpi, language } = choices;
  const count = Math.ceil(cards.length / (SHEET.across * SHEET.down - 1));
  // Even sheets have the largest cells, and leave no deck of one card, which Tabletop Simulator does not take.
  const startOf = (sheet: number): number => Math.ceil((sheet * cards.length) / count);
  const hidden = titledBack('?', 'gold', stock);
  const sheets = Array.from({ length: count }, (_, index) => {
    const sheet = cards.slice(startOf(index), startOf(index + 1));
    const { across, down, cell } = gridFor(sheet.length, size, dpi);
    const whole = { width: across * size.width, height: down * size.height };
    const at = (face: FittedFace, place: number): Drawing =>
      inCell(face, (place % across) * size.width, Math.floor(place / across) * size.height, size);
    const pictures = (['front', 'back'] as const).map((side) => ({
      name: `deck-${index + 1}-${side}s.png`,
      width: across * cell.width,
      height: down * cell.height,
      drawing: () =>
        canvas(
          whole,
          draw('rect', { ...whole, fill: DYES.blue }),
          ...sheet.map((card, place) => at(card[side], place)),
          at(hidden, across * down - 1),
        ),
    }));
    const fields = {
      Face: pictures[0]!.name,
      'Unique Backs': '✓',
      Back: pictures[1]!.name,
      Width: across,
      Height: down,
      Number: sheet.length,
    };
    return {
      pictures,
      notes: Object.entries(fields)
        .map(([name, value]) => `${name}: ${value}\n`)
        .join(''),
    };
  });
  const notes = [`${WORDS[language].say('deckHelp')}\n`, ...sheets.map((sheet) => sheet.notes)].join('\n');
  return { pictures: sheets.flatMap(({ pictures }) => pictures), notes };
}
