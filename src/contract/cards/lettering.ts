import { INK, type Box } from '../art/pigments.ts';
import { draw, type Drawing } from '../drawing.ts';
import { BOLD, REGULAR } from './widths.ts';

export const FONT = 'Alegreya, serif';

function byCharacter(listing: Readonly<Record<number, string>>): Map<string, number> {
  return new Map(
    Object.entries(listing).flatMap(([width, characters]) =>
      Array.from(characters, (character) => [character, Number(width)] as const),
    ),
  );
}

const WIDTHS = { regular: byCharacter(REGULAR), bold: byCharacter(BOLD) };
/** For a character that the font lacks, which a screen takes from another. */
const WIDEST = 100;

export function isInFont(character: string): boolean {
  return WIDTHS.regular.has(character);
}

/** Italics are measured as the regular weight, which is wider. */
export function widthOf(text: string, size: number, bold = false): number {
  const widths = bold ? WIDTHS.bold : WIDTHS.regular;
  let width = 0;
  for (const character of text.normalize()) width += widths.get(character) ?? WIDEST;
  return (width * size) / 100;
}

/** French punctuation stays with its word, even if it was typed with a plain space. */
export function wordsIn(text: string): string[] {
  return text.split(/(?<![« \t\r\n])[ \t\r\n]+(?![ \t\r\n:;!?»%])|[\t\r\n]+/).filter(Boolean);
}

function wrap({ text, bold }: Paragraph, size: number, width: number): string[] {
  const lines: string[] = [];
  let used = Infinity;
  for (const word of wordsIn(text)) {
    used += widthOf(` ${word}`, size, bold);
    if (used <= width) lines.push(`${lines.pop()!} ${word}`);
    else {
      lines.push(word);
      used = widthOf(word, size, bold);
    }
  }
  return lines;
}

export interface Paragraph {
  text: string;
  bold?: boolean;
  italic?: boolean;
  colour?: string;
  /** Set off from the paragraph before. */
  apart?: boolean;
}

export interface Lettering {
  drawing: Drawing;
  /** It does not fit even at the smallest size. All of it is still drawn. */
  overflows: boolean;
}

const LEADING = 1.1;
const GAP = 0.4;

function linesOf(
  paragraphs: readonly Paragraph[],
  width: number,
  size: number,
): (Paragraph & { foot: number })[] {
  let foot = 0;
  return paragraphs.flatMap((paragraph, index) => {
    if (paragraph.apart && index > 0) foot += size * GAP;
    return wrap(paragraph, size, width).map((text) => {
      foot += size * LEADING;
      return { ...paragraph, text, foot };
    });
  });
}

/** The room that text needs at a given size. */
export function heightOf(paragraphs: readonly Paragraph[], width: number, size: number): number {
  return Math.ceil(linesOf(paragraphs, width, size).at(-1)?.foot ?? 0);
}

/** Centres text in a box, as large as will fit, and never smaller than `smallest`. */
export function letter(
  paragraphs: readonly Paragraph[],
  box: Box,
  largest: number,
  smallest: number,
): Lettering {
  for (let size = Math.max(largest, smallest); ; size = Math.max(smallest, size - 1)) {
    const lines = linesOf(paragraphs, box.width, size);
    const height = lines.at(-1)?.foot ?? 0;
    const fits =
      height <= box.height && lines.every(({ text, bold }) => widthOf(text, size, bold) <= box.width);
    if (!fits && size > smallest) continue;
    const top = box.y + (box.height - height) / 2 - size * 0.28;
    const texts = lines.map(({ text, bold, italic, colour = INK, foot }) =>
      draw(
        'text',
        {
          x: box.x + box.width / 2,
          y: Math.round(top + foot),
          'font-weight': bold ? 700 : 400,
          ...(italic && { 'font-style': 'italic' }),
          fill: colour,
        },
        text,
      ),
    );
    return { drawing: draw('g', { 'font-size': size }, ...texts), overflows: !fits };
  }
}
