import { INK, rectangle, stroke } from '../../contract/art/pigments.ts';
import { widthOf, wordsIn } from '../../contract/cards/lettering.ts';
import type { Drawing } from '../../contract/drawing.ts';
import type { Cell } from '../../contract/printing.ts';
import { rounded } from '../page.ts';
import { wrapped, written } from './lines.ts';
import { LEADING, type Slab } from './slab.ts';

type Row = readonly Cell[];

/** In ems. */
const PADDING = 0.4;
const BOX_PITCH = 1.25;
const WRITING_ROOM = { width: 7, height: 2.1 };
const BOXES_IN_A_ROW = 10;
/** In tenths of a millimetre: seven points. */
const LEAST_SIZE = 24.7;

/** The least and the most width that a cell can use. */
function spanOf(cell: Cell, size: number, bold: boolean): [number, number] {
  if (typeof cell === 'object')
    return [
      Math.min(cell.boxes, 5) * BOX_PITCH * size,
      Math.min(cell.boxes, BOXES_IN_A_ROW) * BOX_PITCH * size,
    ];
  if (cell === '') return [2 * size, WRITING_ROOM.width * size];
  const longest = wordsIn(String(cell)).reduce((most, word) => Math.max(most, widthOf(word, size, bold)), 0);
  return [longest + 1, widthOf(String(cell), size, bold) + 1];
}

function spansOf(rows: readonly Row[], count: number, size: number): { least: number; most: number }[] {
  return Array.from({ length: count }, (_, column) => {
    const each = rows.map((row, index) => spanOf(row[column] ?? '', size, index === 0));
    const widest = (end: 0 | 1): number => each.reduce((most, span) => Math.max(most, span[end]), size);
    return { least: widest(0), most: widest(1) };
  });
}

/** A wide table takes smaller type before it breaks a word. */
function fittingSize(rows: readonly Row[], count: number, size: number, width: number): number {
  const needed = spansOf(rows, count, size).reduce(
    (sum, { least }) => sum + least + 2 * PADDING * size + 1,
    0,
  );
  return Math.max(Math.min(size, LEAST_SIZE), size * Math.min(1, width / needed));
}

/** Each column has what its longest word needs, and what is left goes to those that would wrap the most. */
function widthsOf(rows: readonly Row[], count: number, size: number, width: number): number[] {
  const room = width - count * 2 * PADDING * size;
  const wanted = spansOf(rows, count, size);
  // Where words must be broken, one very long one does not starve the other columns.
  const share = wanted.reduce((sum, span) => sum + span.least, 0) <= room ? room : room / 3;
  const spans = wanted.map((span) => ({
    least: Math.min(span.least, share),
    most: Math.min(span.most, room),
  }));
  const total = (end: 'least' | 'most'): number => spans.reduce((sum, span) => sum + span[end], 0);
  const [least, most] = [total('least'), total('most')];
  const inner = spans.map((span) => {
    if (most <= room) return (span.most * room) / most;
    if (least >= room) return (span.least * room) / least;
    return span.least + ((span.most - span.least) * (room - least)) / (most - least);
  });
  return inner.map((each) => each + 2 * PADDING * size);
}

/** A cell's lines, each drawn from the top of its own line. */
function linesIn(
  cell: Cell,
  left: number,
  width: number,
  size: number,
  bold: boolean,
  centred: boolean,
): Drawing[] {
  const x = left + PADDING * size;
  const inner = width - 2 * PADDING * size;
  if (typeof cell !== 'object') {
    return wrapped([{ text: String(cell), bold }], size, inner).map((line) =>
      centred
        ? written(line, left + width / 2, size * 0.92, size, 'middle')
        : written(line, x, size * 0.92, size),
    );
  }
  const room = Math.max(1, Math.floor(inner / (BOX_PITCH * size) + 0.01));
  const by = Math.min(cell.by ?? 1, room);
  const across = room - (room % by);
  const side = rounded(size * 0.95);
  return Array.from({ length: Math.ceil(cell.boxes / across) }, (_, line) => {
    const boxes = Array.from({ length: Math.min(across, cell.boxes - line * across) }, (_, index) =>
      rectangle({
        x: rounded(x + (index - (index % by)) * BOX_PITCH * size + (index % by) * side),
        y: rounded(size * 0.14),
        width: side,
        height: side,
      }),
    );
    return stroke(boxes.join(''), INK, 1.6);
  });
}

const isFigure = (cell: Cell | undefined): boolean =>
  typeof cell !== 'object' && /^[\d+−–-]{0,5}$/.test(String(cell));

/** A slab for each line of each row, so that even a row taller than a page is printed whole. */
export function tableSlabs(
  columns: readonly string[],
  rows: readonly Row[],
  largest: number,
  width: number,
): Slab[] {
  const count = rows.reduce((most, row) => Math.max(most, row.length), columns.length);
  const size = fittingSize([columns, ...rows], count, largest, width);
  const widths = widthsOf([columns, ...rows], count, size, width);
  const lefts = widths.map((_, index) => widths.slice(0, index).reduce((sum, each) => sum + each, 0));
  const centred = widths.map((_, column) => rows.every((row) => isFigure(row[column])));
  const ruledDown = rows.some((row) => row.includes(''));

  function slabsOf(row: Row, bold: boolean): Slab[] {
    const cells = widths.map((each, column) =>
      linesIn(row[column] ?? '', lefts[column]!, each, size, bold, centred[column]!),
    );
    const depth = Math.max(1, ...cells.map((lines) => lines.length));
    const margin = PADDING * size * 0.5;
    const least = !bold && row.includes('') ? WRITING_ROOM.height * size : 0;
    return Array.from({ length: depth }, (_, line) => {
      const last = line === depth - 1;
      const height = last
        ? LEADING * size + Math.max(margin, least - depth * LEADING * size)
        : LEADING * size;
      const top = line === 0 ? -margin : 0;
      const uprights = lefts.slice(1).map((x) => `M${rounded(x)} ${rounded(top)}V${rounded(height)}`);
      const drawings = [
        ...cells.flatMap((lines) => lines[line] ?? []),
        ...(ruledDown && count > 1 ? [stroke(uprights.join(''), '#9b9184', 1)] : []),
        ...(last
          ? [stroke(`M0 ${rounded(height)}H${rounded(width)}`, bold ? INK : '#9b9184', bold ? 2.4 : 1)]
          : []),
      ];
      return { drawings, height, gap: -top, keepWithNext: bold || !last };
    });
  }

  const heading = slabsOf(columns, true);
  const header = heading.length === 1 ? heading[0] : undefined;
  return [...heading, ...rows.flatMap((row) => slabsOf(row, false).map((slab) => ({ ...slab, header })))];
}
