import type { Degrees } from '../../field/angle.ts';
import { bodyAt, offsetFrom, outerRadius, overlapping, type Body } from '../../field/body.ts';
import { CONTACT, INCH, type Length } from '../../field/length.ts';
import { poseOf } from '../../field/path.ts';
import { bearing, distance, toward, type Point, type Pose } from '../../field/point.ts';
import { obstacleInLane } from '../../field/terrain.ts';
import { profileOf } from './pack/content.ts';
import {
  cardsToLeave,
  costOf,
  enemyTouching,
  laneRefusal,
  standingRefusal,
  unitUnder,
  type Mover,
} from './movement.ts';
import type { Unit } from './state.ts';

/** How far a move is shortened at a time, in search of room to stand. */
const BACK_OFF: Length = INCH / 2;
const HALVINGS = 6;
const NOBODY: readonly Unit[] = [];

function isOneMove(mover: Mover, from: Point, to: Point): boolean {
  return distance(from, to) <= mover.reach && costOf(mover, from, to) <= mover.reach;
}

/** The furthest point toward another that one move can pay for. */
export function furthest(mover: Mover, from: Point, to: Point): Point {
  let far = Math.min(mover.reach, distance(from, to));
  const open = far === distance(from, to) ? to : toward(from, to, far);
  if (costOf(mover, from, open) <= mover.reach) return open;
  let near = 0;
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = Math.floor((near + far) / 2);
    if (costOf(mover, from, toward(from, to, middle)) <= mover.reach) near = middle;
    else far = middle;
  }
  return toward(from, to, near);
}

/** Whether a move that has the length could end here, clear of the enemy, if no unit is under it. */
function isClear({ content, units, unit }: Mover, from: Point, body: Body): boolean {
  return (
    !standingRefusal(content, NOBODY, unit, body) &&
    !enemyTouching(units, unit.side, body) &&
    !laneRefusal(content, units, unit, from, body)
  );
}

/** One move toward a point, as long as it can be without touching an enemy. */
function stride(mover: Mover, from: Point, to: Point, facing: Degrees): Pose | null {
  const { units, unit } = mover;
  let end = furthest(mover, from, to);
  let under: Unit | undefined;
  for (let length = distance(from, end); length > 0; length -= BACK_OFF) {
    const body = bodyAt(unit, end, facing);
    // It takes several steps to back off one unit.
    if (!under || !overlapping(body, under)) under = unitUnder(units, unit, body);
    if (!under && isClear(mover, from, body)) return { x: end.x, y: end.y, facing };
    end = toward(from, to, Math.max(0, length - BACK_OFF));
  }
  return null;
}

/** A move that pays to leave contact must come alone, since the hand shrinks before the next. */
function mustPause(mover: Mover, legs: readonly Pose[]): boolean {
  return legs.length > 0 && cardsToLeave(mover, legs[0]!) > 0;
}

/** Adds moves toward a point until it is reached, the way is shut, or only `spare` moves are left. */
export function march(mover: Mover, legs: Pose[], to: Point, facing: Degrees, spare = 0): Pose[] {
  while (legs.length < mover.moves - spare && !mustPause(mover, legs)) {
    const from = legs.at(-1) ?? mover.unit;
    const leg = stride(mover, from, to, facing);
    if (!leg) break;
    legs.push(leg);
    // A stride cut short of a goal that was within reach has found the nearest room there is.
    if (isOneMove(mover, from, to)) break;
  }
  return legs;
}

function routeThrough(mover: Mover, waypoints: readonly Point[], goal: Body): Pose[] | null {
  const { content, units, unit } = mover;
  const legs: Pose[] = [];
  for (const waypoint of waypoints) {
    march(mover, legs, waypoint, bearing(waypoint, goal), 1);
  }
  for (;;) {
    const from = legs.at(-1) ?? unit;
    if (legs.length >= mover.moves || mustPause(mover, legs)) return null;
    if (distance(from, goal) > mover.reach * (mover.moves - legs.length)) return null;
    if (laneRefusal(content, units, unit, from, goal)) return null;
    if (isOneMove(mover, from, goal)) return [...legs, poseOf(goal)];
    const leg = stride(mover, from, goal, goal.facing);
    if (!leg) return null;
    legs.push(leg);
  }
}

/** Points just clear of the corners of whatever first shuts a straight line. */
export function waysRound(mover: Mover, from: Point, to: Point): Point[] {
  const { content, units, unit } = mover;
  const margin = Math.ceil(outerRadius(unit)) + 2 * CONTACT;
  const refusal = laneRefusal(content, units, unit, from, to);
  if (!refusal) return [];
  const enemy = units.find(({ id }) => id === refusal.piece);
  if (enemy) {
    const [right, ahead] = [enemy.width / 2 + margin, enemy.depth / 2 + margin];
    return [
      offsetFrom(enemy, -right, ahead),
      offsetFrom(enemy, right, ahead),
      offsetFrom(enemy, right, -ahead),
      offsetFrom(enemy, -right, -ahead),
    ];
  }
  const bounds = obstacleInLane(profileOf(content, unit).field, from, to, margin)?.bounds;
  if (!bounds) return [];
  const [left, right, top, bottom] = [
    bounds.left - margin,
    bounds.right + margin,
    bounds.top - margin,
    bounds.bottom + margin,
  ];
  return [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
}

/** Legal moves that end exactly on a pose: straight if they can be, else round up to `turns` corners. */
export function routeTo(
  mover: Mover,
  goal: Body,
  turns: number,
  waypoints: readonly Point[] = [],
): Pose[] | null {
  const { content, units, unit } = mover;
  if (waypoints.length === 0 && standingRefusal(content, units, unit, goal)) return null;
  const direct = routeThrough(mover, waypoints, goal);
  if (direct || turns === 0 || waypoints.length + 2 > mover.moves) return direct;
  const from = waypoints.at(-1) ?? unit;
  const detour = (point: Point): Length => distance(from, point) + distance(point, goal);
  const corners = waysRound(mover, from, goal).filter(
    (point) => detour(point) <= mover.moves * mover.reach && distance(from, point) > 0,
  );
  for (const corner of corners.sort((a, b) => detour(a) - detour(b))) {
    const route = routeTo(mover, goal, turns - 1, [...waypoints, corner]);
    if (route) return route;
  }
  return null;
}
