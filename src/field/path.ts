import type { Length } from './length.ts';
import { distance, type Point, type Pose } from './point.ts';

/** Only the place and the facing, as an answer or an event must have them. */
export function poseOf({ x, y, facing }: Pose): Pose {
  return { x, y, facing };
}

/** The length of a move of straight legs, each given by its end. */
export function pathLength(start: Point, legs: readonly Point[]): Length {
  let length = 0;
  for (let leg = 0; leg < legs.length; leg++)
    length += distance(leg === 0 ? start : legs[leg - 1]!, legs[leg]!);
  return length;
}

export function centreOf(points: readonly Point[]): Point {
  let x = 0;
  let y = 0;
  for (const point of points) {
    x += point.x;
    y += point.y;
  }
  return { x: Math.round(x / points.length), y: Math.round(y / points.length) };
}
