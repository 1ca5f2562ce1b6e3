import { turnBetween, type Degrees } from '../../../field/angle.ts';
import { aheadOf, bodyAt, rightOf, type Body } from '../../../field/body.ts';
import { CONTACT, INCH, type Length } from '../../../field/length.ts';
import { distance, travel, type Point, type Pose } from '../../../field/point.ts';
import { movesRefusal, poseOf, type Mover } from '../movement.ts';
import { aboutTurn, ahead, comeRound, endOf, headFor, levelsWith, mayGoOn } from '../versions/manoeuvres.ts';

/** A drag shorter than this only turns the unit. */
const NUDGE: Length = INCH / 2;
/** A turn of the handle to within this of the rear is an about-turn. */
const REARWARD: Degrees = 170;
const RAYS = 48;
/** A point that is no further to one side than this share of its distance is meant to be straight ahead. */
const STRAIGHT = 0.15;

/** A30: so far ahead with no wheel or, if that is near enough, level with a neighbour. */
function straightAhead(mover: Mover, wanted: Length): Pose[] {
  const length =
    levelsWith(mover, mover.unit).find((level) => Math.abs(level - wanted) <= 2 * NUDGE) ?? wanted;
  const legs: Pose[] = [];
  while (mayGoOn(mover, legs)) {
    const from = endOf(mover, legs);
    const left = length - distance(mover.unit, from);
    const leg = left > CONTACT ? ahead(mover, from, 0, left) : null;
    if (!leg) break;
    legs.push(leg);
  }
  return legs;
}

/** A30: the moves that bring a unit level with a neighbour that has gone ahead of it, if any do. */
export function dressingLegs(mover: Mover): Pose[] {
  const [level] = levelsWith(mover, mover.unit).filter((length) => length <= mover.moves * mover.reach);
  const legs = level === undefined ? [] : straightAhead(mover, level);
  return legs.length > 0 && distance(mover.unit, legs.at(-1)!) >= level! - NUDGE ? legs : [];
}

/** A30, A33: the moves that take a steered unit nearest a point and, if the player has turned its ghost, a facing. */
export function steeredLegs(mover: Mover, point: Point, facing?: Degrees): Pose[] {
  const { unit } = mover;
  if (mover.moves === 0) return [];
  const length = Math.round(aheadOf(unit, point));
  const straight =
    mover.content.settings.wheels &&
    length > 0 &&
    Math.abs(rightOf(unit, point)) <= Math.max(NUDGE, length * STRAIGHT);
  if (straight && facing === undefined) return straightAhead(mover, length);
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
