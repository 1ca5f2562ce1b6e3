import { draw, type Drawing } from '../drawing.ts';
import { INK, type Box } from './pigments.ts';

/** Alegreya Bold in hundredths of an em, rounded up. The regular weight is never wider. */
const GLYPHS: readonly (readonly [number, string])[] = [
  [20, " '"],
  [28, ':;’·jl.,'],
  [36, 'i"()!ftJ1″-'],
  [44, 'I?crs357'],
  [52, 'evyz4689<>abgkoqx02−+×='],
  [60, 'dhpuFLSnEPTYZ'],
  [68, 'ABCVGKOQRU'],
  [76, 'DX&wHN'],
  [88, 'œmM'],
];
const WIDTHS = new Map(
  GLYPHS.flatMap(([width, glyphs]) => Array.from(glyphs).map((glyph) => [glyph, width] as const)),
);
const WIDEST = 100;

export function widthOf(text: string, size: number): number {
  const unaccented = text.normalize('NFD').replace(/\p{Mark}/gu, '');
  const glyphs = Array.from(unaccented.replace(/\s/g, ' '));
  return (glyphs.reduce((sum, glyph) => sum + (WIDTHS.get(glyph) ?? WIDEST), 0) * size) / 100;
}

function wrap(text: string, size: number, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(/[ \t\r\n]+/)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(longer, size) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

export interface Paragraph {
  text: string;
  bold?: boolean;
  colour?: string;
  /** Set off from the paragraph before. */
  apart?: boolean;
}

export interface Lettering {
  drawing: Drawing;
  /** It does not fit even at the smallest size. All of it is still drawn. */
  overflows: boolean;
}

/** In tenths of a millimetre: about five points. */
const SMALLEST = 18;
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
    return wrap(paragraph.text, size, width).map((text) => {
      foot += size * LEADING;
      return { ...paragraph, text, foot };
    });
  });
}

/** The room that text needs at a given size. */
export function heightOf(paragraphs: readonly Paragraph[], width: number, size: number): number {
  return Math.ceil(linesOf(paragraphs, width, size).at(-1)?.foot ?? 0);
}

/** Centres text in a box, as large as will fit. */
export function letter(paragraphs: readonly Paragraph[], box: Box, largest: number): Lettering {
  for (let size = largest; ; size--) {
    const lines = linesOf(paragraphs, box.width, size);
    const height = lines.at(-1)?.foot ?? 0;
    const fits = height <= box.height && lines.every(({ text }) => widthOf(text, size) <= box.width);
    if (!fits && size > SMALLEST) continue;
    const top = box.y + (box.height - height) / 2 - size * 0.28;
    const texts = lines.map(({ text, bold, colour = INK, foot }) =>
      draw(
        'text',
        {
          x: box.x + box.width / 2,
          y: Math.round(top + foot),
          'font-weight': bold ? 700 : 400,
          fill: colour,
        },
        text,
      ),
    );
    return { drawing: draw('g', { 'font-size': size }, ...texts), overflows: !fits };
  }
}
