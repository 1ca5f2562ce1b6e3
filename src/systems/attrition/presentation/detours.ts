import type { Degrees } from '../../../field/angle.ts';
import { INCH, type Length } from '../../../field/length.ts';
import { bearing, distance, travel, type Point, type Pose } from '../../../field/point.ts';
import { THOROUGH } from '../approaches.ts';
import type { Mover } from '../movement.ts';
import { march, waysRound } from '../routes.ts';

/** A way round must end this much nearer to be worth leaving the line that the player pointed along. */
const WORTH_A_DETOUR: Length = 2 * INCH;

function nearestMarch(
  mover: Mover,
  legs: readonly Pose[],
  to: Point,
  facing: Degrees,
  turns: number,
): Pose[] {
  const shortBy = (route: readonly Pose[]): Length => distance(route.at(-1) ?? mover.unit, to);
  let best = march(mover, [...legs], to, facing);
  if (turns === 0) return best;
  let toBeat = shortBy(best) - WORTH_A_DETOUR;
  const from = legs.at(-1) ?? mover.unit;
  // A move that stops at a corner wastes the rest of its length, so each is also tried in full.
  const past = (corner: Point): Point =>
    travel(from, bearing(from, corner), Math.ceil(distance(from, corner) / mover.reach) * mover.reach);
  for (const corner of waysRound(mover, from, to).flatMap((point) => [point, past(point)])) {
    const toCorner = march(mover, [...legs], corner, bearing(corner, to));
    if (toCorner.length === legs.length) continue;
    const route = nearestMarch(mover, toCorner, to, facing, turns - 1);
    if (shortBy(route) < toBeat) [best, toBeat] = [route, shortBy(route)];
  }
  return best;
}

/** The moves that end nearest to a point that is out of reach: straight at it, or round what is in the way. */
export function marchToward(mover: Mover, to: Point, facing: Degrees): Pose[] {
  return nearestMarch(mover, [], to, facing, THOROUGH);
}
