import { compass, type Degrees } from './angle.ts';
import { bodyAt, type Body, type Footprint } from './body.ts';
import type { Length } from './length.ts';
import { travel, type Pose } from './point.ts';

const ROUND_A_RING: Degrees = 30;

/** The nearest place to a pose where a footprint `fits`, in rings a `step` apart. Each is tried behind the pose first. */
export function nearestRoom(
  footprint: Footprint,
  near: Pose,
  { step, rings }: { step: Length; rings: number },
  fits: (body: Body) => boolean,
): Body | undefined {
  for (let ring = 0; ring <= rings; ring++) {
    for (let turn = 0; turn < (ring === 0 ? 1 : 360); turn += ROUND_A_RING) {
      const body = bodyAt(
        footprint,
        travel(near, compass(near.facing + 180 + turn), ring * step),
        near.facing,
      );
      if (fits(body)) return body;
    }
  }
  return undefined;
}
