import { gap, type Body } from './body.ts';
import type { Length } from './length.ts';
import type { Point } from './point.ts';

/** False only if the gap is surely over `length`. It looks at centres alone, so it costs next to nothing. */
export function mayBeWithin(a: Body, b: Body, length: Length): boolean {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  const furthest = length + (a.width + a.depth + b.width + b.depth) / 2 + 1;
  return dx * dx + dy * dy <= furthest * furthest;
}

/** The gap between two bodies if it is at most `length`, and otherwise infinity. */
export function gapUpTo(a: Body, b: Body, length: Length): Length {
  const apart = mayBeWithin(a, b, length) ? gap(a, b) : Infinity;
  return apart <= length ? apart : Infinity;
}

/** The square of the distance, unrounded: enough to tell which of two things is nearer. */
export function squaredBetween(a: Point, b: Point): number {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/** The first of those whose centres are nearest to a point. */
export function nearestOf<Other extends Point>(point: Point, others: readonly Other[]): Other | undefined {
  let nearest: Other | undefined;
  let least = Infinity;
  for (const other of others) {
    const squared = squaredBetween(point, other);
    if (squared >= least) continue;
    nearest = other;
    least = squared;
  }
  return nearest;
}
