import { best } from '../../bots/best.ts';
import { compass, turnBetween, wheeled, type Degrees } from '../../field/angle.ts';
import { aheadOf, rightOf, touching, within } from '../../field/body.ts';
import { behindFront, squaredUp, type Face } from '../../field/contact.ts';
import type { Length } from '../../field/length.ts';
import { bodiesNear } from '../../field/nearby.ts';
import { poseOf } from '../../field/path.ts';
import { bearing, distance, toward, travel, type Point, type Pose } from '../../field/point.ts';
import { clearShare } from '../../field/sweep.ts';
import type { Content } from './pack/content.ts';
import { STEP } from './formations.ts';
import {
  blocks,
  canMarch,
  legRefusal,
  manoeuvreRefusal,
  movedTo,
  reachAlong,
  standingRefusal,
  wayRefusal,
} from './movement.ts';
import type { Unit } from './state.ts';
import { enemyTouching, reachOf } from './troops.ts';

/** Rounding may lengthen a move by this much. */
const ROUNDING: Length = 1;
const DETOURS: Degrees[] = [25, -25, 50, -50];
const LEAST_MOVE: Length = STEP / 5;

/** As far along a heading as a unit has room to go and to stand, whatever its speed. */
export function slide(
  content: Content,
  units: readonly Unit[],
  unit: Unit,
  heading: Degrees,
  length: Length,
  facing: Degrees,
): Pose | null {
  const end = travel(unit, heading, length);
  const wanted = { x: end.x, y: end.y, facing };
  let share = 1;
  for (const other of units)
    if (blocks(other, unit)) share = Math.min(share, clearShare(unit, wanted, other));
  for (let left = share * length; left >= LEAST_MOVE; left -= STEP) {
    const { x, y } = toward(unit, end, left + ROUNDING);
    const pose = { x, y, facing };
    if (!standingRefusal(content, units, movedTo(unit, pose), unit)) return pose;
  }
  return null;
}

/** C14: the facing nearest to the one wanted that a move can end with. */
export function facingToward(content: Content, unit: Unit, wanted: Degrees): Degrees {
  return unit.formation === 'close' ? wheeled(unit.facing, wanted, content.settings.wheel) : wanted;
}

/** The longest legal move along a heading, up to a length. */
export function stride(
  content: Content,
  units: readonly Unit[],
  unit: Unit,
  heading: Degrees,
  length: Length,
  facing: Degrees,
): Pose | null {
  const most = Math.min(length, reachAlong(content, unit, heading) - ROUNDING);
  const near = bodiesNear(units, unit, Math.max(0, most) + (unit.width + unit.depth) / 2 + STEP);
  const pose = slide(content, near, unit, heading, most, facingToward(content, unit, facing));
  return pose && !manoeuvreRefusal(content, unit, pose) && !wayRefusal(near, unit, pose) ? pose : null;
}

/** The move that ends square against one face of an enemy, if it is legal. */
function squareOn(
  content: Content,
  units: readonly Unit[],
  unit: Unit,
  target: Unit,
  face: Face,
): Pose | null {
  const nearest = squaredUp(unit, target, face, unit);
  // Against a side, it goes far enough to be behind the enemy's front (C15).
  const body =
    face === 'front' || behindFront(target, nearest) ? nearest : squaredUp(unit, target, face, target);
  if (distance(unit, body) > reachOf(content, unit)) return null;
  const pose = poseOf(body);
  return !legRefusal(content, units, unit, pose) && touching(body, target) ? pose : null;
}

/** Each way into contact with one move: square to a face where it can be, or else straight in. */
export function charges(content: Content, units: readonly Unit[], unit: Unit, target: Unit): Pose[] {
  const reach = reachOf(content, unit);
  if (!within(unit, target, reach + STEP) || enemyTouching(units, unit)) return [];
  const right = rightOf(target, unit);
  const ahead = aheadOf(target, unit);
  const poses: Pose[] = [];
  const side =
    Math.abs(right) > target.width / 2 &&
    squareOn(content, units, unit, target, right > 0 ? 'right' : 'left');
  const end =
    Math.abs(ahead) > target.depth / 2 &&
    squareOn(content, units, unit, target, ahead > 0 ? 'front' : 'rear');
  if (side) poses.push(side);
  if (end) poses.push(end);
  if (poses.length > 0) return poses;
  const direct = facingToward(content, unit, bearing(unit, target));
  for (const heading of direct === unit.facing ? [direct] : [unit.facing, direct]) {
    const pose = stride(content, units, unit, heading, reach, heading);
    if (pose && touching(movedTo(unit, pose), target)) return [pose];
  }
  return poses;
}

/** One move toward a point. Close order wheels toward it, unless it is near enough to sidestep to. */
function legToward(
  content: Content,
  units: readonly Unit[],
  unit: Unit,
  point: Point,
  facing?: Degrees,
): Pose | null {
  const length = distance(unit, point);
  const direct = bearing(unit, point);
  const sidesteps = length <= reachAlong(content, unit, direct) + STEP;
  const heading = sidesteps ? direct : facingToward(content, unit, direct);
  const slight =
    length < 2 * STEP ||
    (unit.formation === 'close' && Math.abs(turnBetween(unit.facing, heading)) > content.settings.wheel);
  const turned = stride(content, units, unit, heading, length, facing ?? (slight ? unit.facing : heading));
  return turned ?? (facing === undefined ? stride(content, units, unit, heading, length, unit.facing) : null);
}

/** Up to so many moves toward a point. */
export function routeToward(
  content: Content,
  units: readonly Unit[],
  unit: Unit,
  point: Point,
  moves: number,
  facing?: Degrees,
): Pose[] {
  const first = moves > 0 && legToward(content, units, unit, point, facing);
  if (!first) return [];
  const there = movedTo(unit, first);
  const goesOn = moves > 1 && distance(there, point) > STEP / 2 && canMarch(content, units, there);
  const second = goesOn && legToward(content, units, there, point, facing);
  return second ? [first, second] : [first];
}

/** The moves that end nearest to an enemy: straight at it, or else round whatever is in the way. */
export function advanceOn(
  content: Content,
  units: readonly Unit[],
  unit: Unit,
  target: Unit,
  moves: number,
): Pose[] {
  const direct = bearing(unit, target);
  const length = moves * reachOf(content, unit);
  const headings = [unit.facing, ...DETOURS.map((turn) => compass(direct + turn))];
  const routes = [
    routeToward(content, units, unit, target, moves),
    ...headings.map((heading) => routeToward(content, units, unit, travel(unit, heading, length), moves)),
  ];
  // A detour must gain a step to be worth leaving the straight way.
  return best(routes, (legs) => (legs === routes[0] ? STEP : 0) - distance(legs.at(-1) ?? unit, target))!;
}

/** Turning where it stands: close order wheels, or faces about if that comes nearer. */
export function turnOnTheSpot(content: Content, unit: Unit, wanted: Degrees): Pose {
  const about = (unit.facing + 180) % 360;
  const wheel = facingToward(content, unit, wanted);
  const nearer = Math.abs(turnBetween(about, wanted)) < Math.abs(turnBetween(wheel, wanted));
  return { x: unit.x, y: unit.y, facing: nearer ? about : wheel };
}
