import { bearingOf, cosine, sine, type Degrees } from './angle.ts';
import type { Length } from './length.ts';

/** Measured from the table's top left corner. */
export interface Point {
  x: Length;
  y: Length;
}

export interface Pose extends Point {
  facing: Degrees;
}

/** Rounds half away from zero, so that mirrored armies move alike, and never gives −0, which JSON loses. */
export function whole(value: number): number {
  return (value < 0 ? value - 0.5 : value + 0.5) | 0;
}

export function distance(from: Point, to: Point): Length {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  return whole(Math.sqrt(dx * dx + dy * dy));
}

export function bearing(from: Point, to: Point): Degrees {
  return bearingOf(to.x - from.x, to.y - from.y);
}

/** The point that far along a bearing. */
export function travel(from: Point, heading: Degrees, length: Length): Point {
  return { x: from.x + whole(sine(heading) * length), y: from.y - whole(cosine(heading) * length) };
}

/** As far as `length` goes toward a point. It never overshoots, and never measures over `length`. */
export function toward(from: Point, to: Point, length: Length): Point {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const full = Math.sqrt(dx * dx + dy * dy);
  if (full <= length) return { x: to.x, y: to.y };
  return { x: from.x + (((dx * length) / full) | 0), y: from.y + (((dy * length) / full) | 0) };
}
