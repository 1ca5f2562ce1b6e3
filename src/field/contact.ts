import { compass } from './angle.ts';
import { aheadOf, bodyAt, offsetFrom, rightOf, type Body, type Footprint } from './body.ts';
import type { Point } from './point.ts';

export const FACES = ['front', 'right', 'rear', 'left'] as const;
export type Face = (typeof FACES)[number];

/** Two rectangles squared up share at least this much of the shorter edge. */
const LEAST_SHARED = 0.4;

/** A rectangle with its front flush against one face of another, slid along it as near to `near` as it goes. */
export function squaredUp(mover: Footprint, target: Body, face: Face, near: Point): Body {
  const endOn = face === 'front' || face === 'rear';
  const sign = face === 'front' || face === 'right' ? 1 : -1;
  const edge = endOn ? target.width : target.depth;
  const out = (sign * ((endOn ? target.depth : target.width) + mover.depth)) / 2;
  const play = (edge + mover.width) / 2 - LEAST_SHARED * Math.min(edge, mover.width);
  const slide = Math.max(-play, Math.min(play, endOn ? rightOf(target, near) : aheadOf(target, near)));
  const centre = endOn ? offsetFrom(target, slide, out) : offsetFrom(target, out, slide);
  return bodyAt(mover, centre, compass(target.facing + 180 + 90 * FACES.indexOf(face)));
}

/** Whether a point is past the line of a body's front edge: on its flank or in its rear. */
export function behindFront(body: Body, point: Point): boolean {
  return aheadOf(body, point) < body.depth / 2;
}
