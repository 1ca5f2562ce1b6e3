import type { Ground } from '../../content/table.ts';
import type { Drawing } from '../../contract/drawing.ts';
import type { Point } from '../../field/point.ts';
import { boundsOf, type Polygon } from '../../field/polygon.ts';
import type { Whim } from '../whim.ts';
import { depthIn, type Edge } from './outline.ts';

/** One piece of terrain, ready to be painted. */
export interface Patch {
  /** Clockwise. For a line, the strip of ground under it. */
  points: Polygon;
  outline: string;
  /** What a wall or a hedge follows: the line itself, or the outline of an area. */
  course: readonly Edge[];
  ground: Ground;
  /** A paint of the ground's own grain, to lay over a flat colour. */
  grain: string;
  whim: Whim;
  /** Keeps drawings within the outline, which is what the rules measure. */
  clipped(...drawings: Drawing[]): Drawing;
}

export type Painter = (patch: Patch) => Drawing[];

const MOST_SCATTERED = 700;

/** Spots about `spacing` apart and at least `margin` inside the patch. A huge patch is sown more thinly. */
export function scatter(
  { points, whim }: Pick<Patch, 'points' | 'whim'>,
  spacing: number,
  margin = 0,
): Point[] {
  const { left, top, right, bottom } = boundsOf(points);
  const step = Math.max(spacing, Math.sqrt(((right - left) * (bottom - top)) / MOST_SCATTERED));
  const spots: Point[] = [];
  for (let y = top + step / 3, row = 0; y < bottom; y += step * 0.87, row++) {
    for (let x = left + (row % 2 ? step * 0.75 : step / 4); x < right; x += step) {
      const spot = { x: x + whim.about(step * 0.32), y: y + whim.about(step * 0.32) };
      if (depthIn(points, spot) >= margin) spots.push(spot);
    }
  }
  return spots;
}

/** How far from its outline the middle of a patch is. */
export function girthOf(patch: Patch): number {
  return Math.max(60, ...scatter(patch, 60).map((spot) => depthIn(patch.points, spot)));
}

/** Deals items into heaps, so that neighbours can differ in colour and overlap. */
export function dealt<Item>(items: readonly Item[], heaps: number, whim: Whim): Item[][] {
  const result = Array.from({ length: heaps }, (): Item[] => []);
  for (const item of items) whim.pick(result).push(item);
  return result;
}
