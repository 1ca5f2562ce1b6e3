import type { SceneTable } from '../../contract/scene.ts';
import { bodyAt, corners, gap, gapToPoint, type Body } from '../../field/body.ts';
import { MILLIMETRE } from '../../field/length.ts';
import { bearing, travel, type Point } from '../../field/point.ts';
import { clamp } from '../table/measure.ts';

/** A piece that is dropped nearer than this was meant to touch. */
const PULL = 3 * MILLIMETRE;

/** A piece that is carried past an edge slides along it. */
export function keptOnTable(body: Body, { width, depth }: SceneTable): Point {
  const outline = corners(body.round ? { ...body, facing: 0 } : body);
  const reach = (axis: 'x' | 'y'): number => Math.max(...outline.map((corner) => corner[axis] - body[axis]));
  return {
    x: clamp(body.x, reach('x'), width - reach('x')),
    y: clamp(body.y, reach('y'), depth - reach('y')),
  };
}

/** Where a body settles: exactly against a neighbour that it nearly touches or clips, since no hand is that steady. */
export function snapped(body: Body, others: readonly Body[], pull = PULL): Point {
  const [nearest] = others.toSorted((a, b) => gap(body, a) - gap(body, b));
  if (!nearest || gap(body, nearest) >= pull || gapToPoint(nearest, body) < 0)
    return { x: body.x, y: body.y };
  const heading = bearing(nearest, body);
  const at = (length: number): Point => travel(nearest, heading, length);
  let [inside, outside] = [0, body.width + body.depth + nearest.width + nearest.depth];
  while (outside - inside > 1) {
    const middle = (inside + outside) >> 1;
    if (gap(bodyAt(body, at(middle), body.facing), nearest) < 0) inside = middle;
    else outside = middle;
  }
  return at(outside);
}
