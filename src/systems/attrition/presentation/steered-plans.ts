import { turnBetween, type Degrees } from '../../../field/angle.ts';
import { bodyAt, type Body } from '../../../field/body.ts';
import { INCH, type Length } from '../../../field/length.ts';
import { distance, travel, type Point, type Pose } from '../../../field/point.ts';
import { movesRefusal, poseOf, type Mover } from '../movement.ts';
import { aboutTurn, comeRound, endOf, headFor } from '../versions/manoeuvres.ts';

/** A drag shorter than this only turns the unit. */
const NUDGE: Length = INCH / 2;
/** A turn of the handle to within this of the rear is an about-turn. */
const REARWARD: Degrees = 170;
const RAYS = 48;

/** A30, A33: the moves that take a steered unit nearest a point and, if the player has turned its ghost, a facing. */
export function steeredLegs(mover: Mover, point: Point, facing?: Degrees): Pose[] {
  const { unit } = mover;
  if (mover.moves === 0) return [];
  const exact = [poseOf(bodyAt(unit, point, facing ?? unit.facing))];
  if (distance(unit, point) > 0 && !movesRefusal(mover, exact)) return exact;
  if (facing === undefined) return headFor(mover, [], point);
  if (distance(unit, point) < NUDGE) {
    const about = Math.abs(turnBetween(unit.facing, facing)) >= REARWARD ? aboutTurn(mover, unit) : null;
    return about ? [about] : comeRound(mover, [], facing);
  }
  // It keeps back as many moves as it needs to come round, and then goes on with any that are left.
  const fault = (legs: Pose[]): number => {
    const end = endOf(mover, legs);
    return distance(end, point) + (Math.abs(turnBetween(end.facing, facing)) * mover.reach) / 45;
  };
  const routes = Array.from({ length: mover.moves + 1 }, (_, moves) => {
    const turning = comeRound(mover, headFor({ ...mover, moves }, [], point), facing);
    return [turning, headFor(mover, turning.slice(), point)];
  });
  return routes.flat().reduce((best, legs) => (fault(legs) < fault(best) ? legs : best));
}

/** Where its centre gets to when it makes for each point of the compass, with one move, with two, and so on. */
export function steeredReach(mover: Mover): { outline: Point[]; length: Length }[] {
  const { unit, moves, reach } = mover;
  const alone = { ...mover, units: [] };
  const ends = Array.from({ length: RAYS }, (_, ray): Body[] => {
    const far = travel(unit, Math.round((ray * 360) / RAYS), 2 * moves * reach);
    const legs = headFor(alone, [], far);
    return Array.from({ length: moves }, (_move, made) => endOf(mover, legs.slice(0, made + 1)));
  });
  return Array.from({ length: moves }, (_, made) => ({
    outline: ends.map((ray) => ({ x: ray[made]!.x, y: ray[made]!.y })),
    length: (made + 1) * reach,
  }));
}
