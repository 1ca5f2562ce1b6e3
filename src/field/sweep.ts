import { cosine, sine } from './angle.ts';
import { bodyAt, inLane, innerRadius, type Body } from './body.ts';
import { CONTACT } from './length.ts';
import type { Point, Pose } from './point.ts';
import { squaredToSegment } from './segment.ts';

/** Rectangles that overlap by less than this are only in contact. */
const SLACK = CONTACT + 0.5;
const AXES = 4;

/** Half the length of a rectangle's shadow on an axis. */
function shadow(body: Body, x: number, y: number): number {
  const sin = sine(body.facing);
  const cos = cosine(body.facing);
  return (body.width * Math.abs(cos * x + sin * y) + body.depth * Math.abs(sin * x - cos * y)) / 2;
}

/** The share of the way at which the overlap first passes `slack`: negative if it does from the start, 1 if never. */
function firstOverlap(body: Body, to: Point, other: Body, slack: number): number {
  let enters = -1;
  let leaves = 1;
  for (let axis = 0; axis < AXES; axis++) {
    const { facing } = axis < 2 ? body : other;
    const x = axis % 2 === 0 ? cosine(facing) : sine(facing);
    const y = axis % 2 === 0 ? sine(facing) : -cosine(facing);
    const room = shadow(body, x, y) + shadow(other, x, y) - slack;
    const apart = (other.x - body.x) * x + (other.y - body.y) * y;
    const speed = (to.x - body.x) * x + (to.y - body.y) * y;
    if (speed === 0) {
      if (Math.abs(apart) >= room) return 1;
      continue;
    }
    const margin = speed > 0 ? room : -room;
    enters = Math.max(enters, (apart - margin) / speed);
    leaves = Math.min(leaves, (apart + margin) / speed);
    if (enters >= leaves || leaves <= 0) return 1;
  }
  return enters;
}

/**
 * A rectangle pivots on its centre, then slides straight. This is the share of the way that it goes before
 * it meets another, and 1 if it never does. Its corners may brush a neighbour as it pivots.
 */
export function clearShare(body: Body, to: Pose, other: Body): number {
  const near = (body.width + body.depth + other.width + other.depth) / 2;
  if (squaredToSegment(other.x, other.y, body.x, body.y, to.x, to.y) > near * near) return 1;
  const pivoted = body.facing === to.facing ? body : bodyAt(body, body, to.facing);
  const share = firstOverlap(pivoted, to, other, SLACK);
  if (share === 1) return 1;
  if (share < 0) return inLane(other, body, to, innerRadius(body)) ? 0 : 1;
  return Math.max(0, firstOverlap(pivoted, to, other, 0));
}
