import { widthOf, wordsIn } from '../../contract/cards/lettering.ts';
import { draw, type Drawing } from '../../contract/drawing.ts';
import { rounded } from '../page.ts';

export interface Style {
  bold?: boolean;
  italic?: boolean;
  colour?: string;
}

/** Text in one style. */
export interface Run extends Style {
  text: string;
}

/** A word too long for a line is broken, so that none of it leaves the page. */
function pieces(word: string, bold: boolean | undefined, size: number, width: number): string[] {
  if (widthOf(word, size, bold) <= width) return [word];
  const parts = [''];
  for (const character of word.normalize()) {
    if (parts.at(-1) && widthOf(parts.at(-1)! + character, size, bold) > width) parts.push('');
    parts.push(parts.pop()! + character);
  }
  return parts;
}

/** Breaks runs into lines no wider than `width`. */
export function wrapped(runs: readonly Run[], size: number, width: number): Run[][] {
  const lines: Run[][] = [];
  let used = Infinity;
  for (const run of runs) {
    let open: Run | undefined;
    for (const word of wordsIn(run.text).flatMap((whole) => pieces(whole, run.bold, size, width))) {
      used += widthOf(` ${word}`, size, run.bold);
      if (used > width) {
        lines.push([(open = { ...run, text: word })]);
        used = widthOf(word, size, run.bold);
      } else if (open) open.text += ` ${word}`;
      else lines.at(-1)!.push((open = { ...run, text: ` ${word}` }));
    }
  }
  return lines;
}

function attributesOf({ bold, italic, colour }: Style): Drawing['attributes'] {
  return {
    ...(bold && { 'font-weight': 700 }),
    ...(italic && { 'font-style': 'italic' }),
    ...(colour && { fill: colour }),
  };
}

/** One line, by its baseline. */
export function written(
  line: readonly Run[],
  x: number,
  y: number,
  size: number,
  anchor: 'start' | 'middle' | 'end' = 'start',
): Drawing {
  const place = { x: rounded(x), y: rounded(y), 'font-size': rounded(size), 'text-anchor': anchor };
  if (line.length === 1) return draw('text', { ...place, ...attributesOf(line[0]!) }, line[0]!.text);
  return draw('text', place, ...line.map((run) => draw('tspan', attributesOf(run), run.text)));
}
