import { compass, type Degrees } from '../../field/angle.ts';
import { bodyAt, gap, outerRadius, touching } from '../../field/body.ts';
import { CONTACT, INCH, type Length } from '../../field/length.ts';
import { pathLength } from '../../field/path.ts';
import { bearing, distance, toward, travel, type Point, type Pose } from '../../field/point.ts';
import { obstacleInLane } from '../../field/terrain.ts';
import type { Content } from './pack/content.ts';
import { keepsToRoad } from './ground.ts';
import { laneOf, LEGS, paceOf, pathRefusal } from './movement.ts';
import type { Board, Unit } from './state.ts';
import type { Pace } from './terms.ts';

/** A way that is still blocked after its corner counts as so much longer. */
const BLOCKED: Length = 8 * INCH;
/** Degrees round a target from the straight approach, the best first. */
const APPROACHES = [0, 25, -25, 50, -50, 75, -75];
const CLOSINGS = 12;

/** The corner to make for, if impassable ground lies across the way. */
function cornerToward(content: Content, unit: Unit, from: Point, to: Point): Point | undefined {
  const barriers = content.ground.barriers[content.kinds[unit.slot]!.drive];
  const lane = laneOf(content, unit);
  const obstacle = obstacleInLane(barriers, from, to, lane);
  if (!obstacle) return undefined;
  const { left, right, top, bottom } = obstacle.bounds;
  const margin = Math.ceil(unit.width / 2) + INCH / 2;
  let best: Point | undefined;
  let shortest = Infinity;
  for (let corner = 0; corner < 4; corner++) {
    const via = {
      x: corner % 2 ? right + margin : left - margin,
      y: corner < 2 ? top - margin : bottom + margin,
    };
    const first = distance(from, via);
    const length = first + distance(via, to);
    if (first < INCH || length >= shortest || obstacleInLane(barriers, from, via, lane)) continue;
    const cost = length + (obstacleInLane(barriers, via, to, lane) ? BLOCKED : 0);
    if (cost < shortest) [best, shortest] = [via, cost];
  }
  return best;
}

/** The points to pass on the way to another, the last included. */
export function wayTo(content: Content, unit: Unit, to: Point): Point[] {
  const way: Point[] = [];
  for (let from: Point = unit; way.length < LEGS - 1;) {
    const via = cornerToward(content, unit, from, to);
    if (!via) break;
    way.push((from = via));
  }
  way.push(to);
  return way;
}

/** The first so much of a way, as legs that each face along it. */
export function along(start: Pose, way: readonly Point[], length: Length): Pose[] {
  const legs: Pose[] = [];
  let from = start;
  for (let leg = 0, left = length; leg < way.length && left > 0; leg++) {
    const { x, y } = toward(from, way[leg]!, left);
    const covered = distance(from, { x, y });
    left = x === way[leg]!.x && y === way[leg]!.y ? left - covered : 0;
    if (covered > 0) legs.push((from = { x, y, facing: bearing(from, { x, y }) }));
  }
  return legs;
}

/** The longest legal move along a way, shortened a `step` at a time. It ends with this facing, if one is given. */
export function routeAlong(
  content: Content,
  board: Board,
  unit: Unit,
  pace: Pace,
  way: readonly Point[],
  step: Length,
  facing?: Degrees,
): Pose[] | undefined {
  const { ground, settings } = content;
  const usual = paceOf(content, unit, pace);
  const onRoad =
    content.kinds[unit.slot]!.vehicle && keepsToRoad(ground, unit, along(unit, way, usual + step));
  const longest = Math.min(pathLength(unit, way), onRoad ? usual * settings.roadFactor : usual);
  for (let length = longest; length > 0; length -= step) {
    const legs = along(unit, way, length);
    if (legs.length === 0) return undefined;
    if (facing !== undefined) legs[legs.length - 1]!.facing = facing;
    if (!pathRefusal(content, board, unit, pace, legs)) return legs;
  }
  return undefined;
}

/** Where a unit comes into contact with another, closing on it from a bearing. */
function contactFrom(unit: Unit, target: Unit, side: Degrees): Pose {
  const facing = compass(side + 180);
  let at = travel(target, side, Math.ceil(outerRadius(unit) + outerRadius(target)) + 1);
  for (let closing = 0; closing < CLOSINGS; closing++) {
    const apart = gap(bodyAt(unit, at, facing), target);
    if (apart < CONTACT) break;
    at = toward(at, target, apart);
  }
  return { x: at.x, y: at.y, facing };
}

/** P10, P11: a Run that ends against a unit. */
export function routeToContact(content: Content, board: Board, unit: Unit, target: Unit): Pose[] | undefined {
  if (unit.aboard === null && touching(unit, target)) return [];
  if (gap(unit, target) > paceOf(content, unit, 'run')) return undefined;
  for (const turn of APPROACHES) {
    const end = contactFrom(unit, target, compass(bearing(target, unit) + turn));
    const legs = [...along(unit, wayTo(content, unit, end).slice(0, -1), Infinity), end];
    if (!pathRefusal(content, board, unit, 'run', legs, target)) return legs;
  }
  return undefined;
}

/** P6, P11: as far as it can go directly away from a point, or a little to one side. */
export function routeAway(
  content: Content,
  board: Board,
  unit: Unit,
  threat: Point,
  length: Length,
): Pose[] | undefined {
  for (const turn of APPROACHES) {
    const way = [travel(unit, compass(bearing(threat, unit) + turn), length)];
    const legs =
      routeAlong(content, board, unit, 'run', way, INCH) ??
      routeAlong(content, board, unit, 'advance', way, INCH);
    if (legs) return legs;
  }
  return undefined;
}
