import { aheadOf, rightOf } from '../../../field/body.ts';
import type { Point, Pose } from '../../../field/point.ts';

type Quarter = 'front' | 'side' | 'rear';

/** A33: sets of the four quarters round a piece, each a right angle seen from its centre. */
const QUARTERS = {
  front: ['front'],
  sides: ['side'],
  rear: ['rear'],
  ends: ['front', 'rear'],
  frontAndSides: ['front', 'side'],
  sidesAndRear: ['side', 'rear'],
} as const satisfies Record<string, readonly Quarter[]>;

export type Arc = keyof typeof QUARTERS;
export const ARCS = Object.keys(QUARTERS) as Arc[];

export const ARC_NAMES = {
  front: { en: 'ahead', fr: 'vers l’avant' },
  sides: { en: 'to the sides', fr: 'sur les côtés' },
  rear: { en: 'to the rear', fr: 'vers l’arrière' },
  ends: { en: 'ahead and behind', fr: 'en avant et en arrière' },
  frontAndSides: { en: 'ahead and to the sides', fr: 'en avant et sur les côtés' },
  sidesAndRear: { en: 'to the sides and rear', fr: 'sur les côtés et en arrière' },
};

const BEARINGS: Readonly<Record<Quarter, [number, number][]>> = {
  front: [[-45, 45]],
  side: [
    [45, 135],
    [225, 315],
  ],
  rear: [[135, 225]],
};

/** A point on the line between two quarters is to the side. */
export function inArc(arc: Arc, pose: Pose, point: Point): boolean {
  const ahead = aheadOf(pose, point);
  const quarter = Math.abs(ahead) <= Math.abs(rightOf(pose, point)) ? 'side' : ahead > 0 ? 'front' : 'rear';
  return (QUARTERS[arc] as readonly Quarter[]).includes(quarter);
}

/** Each quarter, from one bearing to another, clockwise from the front. */
export function bearingsOf(arc: Arc): [number, number][] {
  return QUARTERS[arc].flatMap((quarter) => BEARINGS[quarter]);
}
