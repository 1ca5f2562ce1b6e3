import type { Point } from './point.ts';
import { segmentsMeet, sideOf } from './segment.ts';

/** Corners in order; the last joins the first. */
export type Polygon = readonly Point[];

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function boundsOf(points: readonly Point[]): Bounds {
  const xs = points.map((point) => point.x);
  const ys = points.map((point) => point.y);
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

/** A quick first test: whether a segment, widened by a margin, could reach into the bounds. */
export function mayReach(bounds: Bounds, a: Point, b: Point, margin: number): boolean {
  return (
    Math.max(a.x, b.x) + margin >= bounds.left &&
    Math.min(a.x, b.x) - margin <= bounds.right &&
    Math.max(a.y, b.y) + margin >= bounds.top &&
    Math.min(a.y, b.y) - margin <= bounds.bottom
  );
}

/** A point on the outline is inside, whichever edge it is on. */
export function contains(polygon: Polygon, point: Point): boolean {
  let inside = false;
  let a = polygon[polygon.length - 1]!;
  for (let index = 0; index < polygon.length; index++) {
    const b = polygon[index]!;
    if (point.y >= Math.min(a.y, b.y) && point.y <= Math.max(a.y, b.y)) {
      const side = sideOf(a, b, point);
      if (side === 0 && point.x >= Math.min(a.x, b.x) && point.x <= Math.max(a.x, b.x)) return true;
      if (a.y > point.y !== b.y > point.y && side > 0 === b.y > a.y) inside = !inside;
    }
    a = b;
  }
  return inside;
}

/** Adds to `shares`, which it keeps in order, how far along the segment, from 0 to 1, each crossing of the outline lies. */
export function addCrossings(polygon: Polygon, from: Point, to: Point, shares: number[]): void {
  let a = polygon[polygon.length - 1]!;
  for (let index = 0; index < polygon.length; index++) {
    const b = polygon[index]!;
    const before = sideOf(a, b, from);
    const after = sideOf(a, b, to);
    if (before * after < 0 && sideOf(from, to, a) * sideOf(from, to, b) <= 0) {
      const share = before / (before - after);
      let place = shares.length;
      for (; place > 0 && shares[place - 1]! > share; place--) shares[place] = shares[place - 1]!;
      shares[place] = share;
    }
    a = b;
  }
}

/** Whether two polygons share a point. */
export function polygonsMeet(one: Polygon, other: Polygon): boolean {
  const crosses = (a: Point, b: Point): boolean =>
    other.some((c, index) => segmentsMeet(a, b, c, other.at(index - 1)!));
  return (
    contains(one, other[0]!) ||
    contains(other, one[0]!) ||
    one.some((a, index) => crosses(a, one.at(index - 1)!))
  );
}
