import type { Refusal } from '../../engine/refusal.ts';
import { compass, turnBetween, type Degrees } from '../../field/angle.ts';
import {
  aheadOf,
  bodyAt,
  gap,
  gapToSegment,
  offsetFrom,
  rightOf,
  touching,
  within,
  type Body,
} from '../../field/body.ts';
import { behindFront, squaredUp, type Face } from '../../field/contact.ts';
import { CENTIMETRE, CONTACT, type Length } from '../../field/length.ts';
import { poseOf } from '../../field/path.ts';
import { bearing, distance, travel, type Point, type Pose } from '../../field/point.ts';
import { crosses, roughLength, sightBlocker, standsOn } from '../../field/terrain.ts';
import { wheel, wheelCost, wheelToward, wheelWithin } from '../../field/wheel.ts';
import type { Content } from './pack/content.ts';
import { affordable, firstMet, furthestStand, isWayBarred, keepAway, standingRefusal } from './ground.ts';
import { roomToWheel } from './movement.ts';
import { overLimit, refuse } from './refusals.ts';
import type { Board, Unit } from './state.ts';
import { LINING, paceOf } from './troops.ts';

/** B7: a charge may have two moves. */
const CHARGE_MOVES = 2;
/** Squaring up is free, within reason. */
const FURTHEST_SQUARING: Length = 8 * CENTIMETRE;
/** A charger that strikes this near the middle of a face is centred on it. */
const CENTRING: Length = 4 * CENTIMETRE;
const SLACK: Length = 2 * CONTACT;

/** One move at an enemy. */
export interface Approach {
  path: Pose[];
  /** The face that it strikes, if it gets there. */
  face: Face | null;
  /** B8: the straight part of it, and whether that lay in the open. */
  run: Length;
  clear: boolean;
}

/** B9: a flank or rear charge starts with its centre behind the line of the target's front. */
export function faceFrom(from: Point, target: Body): Face {
  if (!behindFront(target, from)) return 'front';
  const right = rightOf(target, from);
  if (-aheadOf(target, from) - target.depth / 2 > Math.abs(right) - target.width / 2) return 'rear';
  return right > 0 ? 'right' : 'left';
}

/** B8: whether a target is foot that lines an obstacle, and the attack comes across it. */
export function isBehindObstacle({ obstacles, kinds }: Content, from: Point, target: Unit): boolean {
  if (kinds[target.slot]!.horse) return false;
  for (const obstacle of obstacles) {
    if (!crosses(obstacle, from, target)) continue;
    const { points } = obstacle;
    if (points.some((to, index) => gapToSegment(target, points[index - 1] ?? to, to) <= LINING)) return true;
  }
  return false;
}

export function isOpenGround({ field, obstacles }: Content, from: Point, to: Point): boolean {
  return roughLength(field, from, to) === 0 && !obstacles.some((obstacle) => crosses(obstacle, from, to));
}

/** B7: why a unit cannot declare a charge at a target, whatever its order. */
export function chargeRefusal(content: Content, unit: Unit, target: Unit): Refusal | null {
  const { settings, field } = content;
  if (target.seat === unit.seat) return refuse('friend', 'B4');
  const [length, limit] = [gap(unit, target), CHARGE_MOVES * paceOf(content, unit)];
  if (length > limit) return refuse('outOfReach', 'B7', overLimit(unit, target, length, limit));
  if (
    unit.formation === 'close' &&
    Math.abs(turnBetween(unit.facing, bearing(unit, target))) > settings.chargeArc
  )
    return refuse('outOfArc', 'B7', { about: { most: settings.chargeArc } });
  return sightBlocker(field, unit, target)
    ? refuse('noSight', 'B7', { measured: overLimit(unit, target, 0, 0).measured! })
    : null;
}

/** Flush with the face that it strikes if there is room, and otherwise as it arrived. */
function closedUp(
  content: Content,
  board: Board,
  unit: Unit,
  arrived: Body,
  target: Unit,
  face: Face,
): Body | undefined {
  const centred = squaredUp(unit, target, face, target);
  const places = [
    ...(distance(centred, arrived) <= CENTRING ? [centred] : []),
    ...[0, unit.width, -unit.width].map((aside) =>
      squaredUp(unit, target, face, offsetFrom(arrived, aside, 0)),
    ),
    arrived,
  ];
  return places.find(
    (place) =>
      distance(place, arrived) <= FURTHEST_SQUARING && !standingRefusal(content, board, unit, place, 0),
  );
}

/** Straight ahead from where a unit has turned to. */
export function rush(
  content: Content,
  board: Board,
  unit: Unit,
  from: Body,
  target: Unit,
  allowance: Length,
): Approach {
  const { facing } = from;
  const path = from === unit ? [] : [poseOf(from)];
  const most = affordable(content, unit, from, facing, allowance);
  const { length, met } = firstMet(content, board, unit, from, facing, most + SLACK);
  const arrived = bodyAt(from, travel(from, facing, length), facing);
  if ((met === target || touching(arrived, target)) && !isWayBarred(content, from, arrived)) {
    const face = faceFrom(unit, target);
    const end = closedUp(content, board, unit, arrived, target, face);
    const clear = isOpenGround(content, from, arrived) && !standsOn(content.field, target, 'rough');
    if (end) return { path: [...path, poseOf(end)], face, run: length, clear };
  }
  const end = furthestStand(content, board, unit, from, facing, Math.min(length, most), keepAway(content));
  if (end)
    return {
      path: [...path, poseOf(end)],
      face: null,
      run: distance(from, end),
      clear: isOpenGround(content, from, end),
    };
  const stands = !standingRefusal(content, board, unit, from, keepAway(content));
  return { path: stands ? path : [], face: null, run: 0, clear: true };
}

/** B6, B7: the best of a few ways at a target. Close order pays for its wheel, and open order turns for nothing. */
export function approachOf(
  content: Content,
  board: Board,
  unit: Unit,
  target: Unit,
  allowance: Length,
): Approach {
  const turned = (wanted: Degrees): Approach => {
    if (wanted === 0) return rush(content, board, unit, unit, target, allowance);
    if (unit.formation === 'open')
      return rush(content, board, unit, bodyAt(unit, unit, compass(unit.facing + wanted)), target, allowance);
    const turn = roomToWheel(board, unit, unit, wheelWithin(unit.width, wanted, allowance));
    return rush(content, board, unit, wheel(unit, turn), target, allowance - wheelCost(unit.width, turn));
  };
  const direct = turnBetween(unit.facing, bearing(unit, target));
  const full = unit.formation === 'open' ? direct : (wheelToward(unit, target) ?? direct);
  const aimed = turned(full);
  if (aimed.face || full === 0 || !within(unit, target, allowance + SLACK)) return aimed;
  for (const turn of [Math.trunc(full / 2), 0]) {
    const glancing = turned(turn);
    if (glancing.face) return glancing;
  }
  return aimed;
}
