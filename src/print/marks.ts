import { stroke, type Box } from '../contract/art/pigments.ts';
import { draw, type Drawing } from '../contract/drawing.ts';
import type { Imposition } from './imposition.ts';
import { rounded } from './page.ts';

/** How far the marks in the margin start and end from the cards. */
export const MARK = { from: 6, to: 40 };
const CROSS = 10;

function distinct(values: readonly number[]): number[] {
  return [...new Set(values.map(rounded))];
}

function ticks(area: Box, xs: readonly number[], ys: readonly number[]): string {
  const length = MARK.to - MARK.from;
  const [tops, lefts] = [
    [area.y - MARK.to, area.y + area.height + MARK.from],
    [area.x - MARK.to, area.x + area.width + MARK.from],
  ];
  return [
    ...distinct(xs).flatMap((x) => tops.map((y) => `M${x} ${rounded(y)}v${length}`)),
    ...distinct(ys).flatMap((y) => lefts.map((x) => `M${rounded(x)} ${y}h${length}`)),
  ].join('');
}

/**
 * Ticks in the margin for a guillotine, and a cross on each corner, which is still there when the margins
 * have been cut away.
 */
export function cutMarks({ area, slots }: Imposition, count: number): Drawing[] {
  const cuts = slots.slice(0, count).map(({ cut }) => cut);
  const xs = cuts.flatMap(({ x, width }) => [x, x + width]);
  const ys = cuts.flatMap(({ y, height }) => [y, y + height]);
  const corners = cuts.flatMap(({ x, y, width, height }) =>
    [x, x + width].flatMap((left) =>
      [y, y + height].map(
        (top) => `M${rounded(left - CROSS)} ${rounded(top)}h${2 * CROSS}m${-CROSS} ${-CROSS}v${2 * CROSS}`,
      ),
    ),
  );
  const crosses = [...new Set(corners)].join('');
  return [stroke(crosses, '#fff', 3), stroke(crosses + ticks(area, xs, ys), '#000', 1)];
}

/** Dashes in the margin, in line with each fold. */
export function foldMarks({ area, slots }: Imposition, count: number): Drawing {
  const fronts = slots.slice(0, count).map(({ front }) => front);
  const xs = fronts.flatMap(({ trim, turn }) => (turn === 0 ? [trim.x] : []));
  const ys = fronts.flatMap(({ trim, turn }) => (turn === 0 ? [] : [trim.y]));
  const d = ticks(area, xs, ys);
  return draw('path', { d, fill: 'none', stroke: '#000', 'stroke-width': 2, 'stroke-dasharray': '7 6' });
}
