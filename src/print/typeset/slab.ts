import { placed } from '../../contract/art/pigments.ts';
import type { Drawing } from '../../contract/drawing.ts';
import { rounded } from '../page.ts';

export const LEADING = 1.24;

/** A strip of a column that is never broken: a line, a table's row or a picture, drawn from its top left. */
export interface Slab {
  drawings: Drawing[];
  height: number;
  /** Space above it, unless it opens a column. */
  gap?: number;
  /** It does not end a column. */
  keepWithNext?: boolean;
  /** Repeated above it if it opens a column. */
  header?: Slab;
}

export function heightOfSlabs(slabs: readonly Slab[]): number {
  return slabs.reduce((sum, { height, gap = 0 }, index) => sum + height + (index > 0 ? gap : 0), 0);
}

/** Runs of slabs that must share a column. */
function clumpsOf(slabs: readonly Slab[]): Slab[][] {
  const clumps: Slab[][] = [];
  for (const [index, slab] of slabs.entries()) {
    if (slabs[index - 1]?.keepWithNext) clumps.at(-1)!.push(slab);
    else clumps.push([slab]);
  }
  return clumps;
}

/** Fills one column after another. `roomIn` gives the height of each. */
export function flow(slabs: readonly Slab[], roomIn: (column: number) => number): Slab[][] {
  const columns: Slab[][] = [[]];
  const fits = (more: Slab[]): boolean =>
    heightOfSlabs([...columns.at(-1)!, ...more]) <= roomIn(columns.length - 1);
  for (const clump of clumpsOf(slabs)) {
    const tooTall = heightOfSlabs(clump) > roomIn(columns.length) / 2;
    for (const part of tooTall ? clump.map((slab) => [slab]) : [clump]) {
      if (columns.at(-1)!.length > 0 && !fits(part)) columns.push(part[0]!.header ? [part[0]!.header] : []);
      columns.at(-1)!.push(...part);
    }
  }
  return columns;
}

const BALANCING_STEP = 40;

/** The same slabs in columns of about one height, if they fit so on one page. */
export function balanced(slabs: readonly Slab[], count: number, room: number): Slab[][] | undefined {
  for (let height = heightOfSlabs(slabs) / count; height <= room; height += BALANCING_STEP) {
    const columns = flow(slabs, () => height);
    if (columns.length <= count) return columns;
  }
  return undefined;
}

export function stacked(slabs: readonly Slab[], x: number, top: number): Drawing[] {
  let y = top;
  return slabs.map(({ drawings, height, gap = 0 }, index) => {
    y += (index > 0 ? gap : 0) + height;
    return placed(rounded(x), rounded(y - height), ...drawings);
  });
}
