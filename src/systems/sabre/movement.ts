import type { Refusal } from '../../engine/refusal.ts';
import { turnBetween, type Degrees } from '../../field/angle.ts';
import { aheadOf, bodyAt, outerRadius, overlapping, rightOf, within, type Body } from '../../field/body.ts';
import { CONTACT, type Length } from '../../field/length.ts';
import { bearing, distance, type Pose } from '../../field/point.ts';
import { clearShare } from '../../field/sweep.ts';
import { clearWheel, wheel, wheelCost } from '../../field/wheel.ts';
import { centimetres, type Content } from './pack/content.ts';
import { reshaped } from './formations.ts';
import { blocks, isWayBarred, keepAway, lineCost, standingRefusal } from './ground.ts';
import { overLimit, refuse } from './refusals.ts';
import type { Board, Unit } from './state.ts';
import type { Formation, Order } from './terms.ts';
import { paceOf, percentOf } from './troops.ts';

/** Enough to face about, wheel, march and wheel again. */
export const LEGS = 4;
export const ABOUT: Degrees = 180;
/** B5: a unit with no order keeps this near to the way home. */
export const HOMEWARD: Degrees = 45;

/** B4, B5: how far its order lets a unit go, short of charging. */
export function allowanceOf(content: Content, unit: Unit, order: Order | null): Length {
  if (order === 'move') return paceOf(content, unit);
  return order === null
    ? percentOf(paceOf(content, unit), content.settings.unorderedPercent)
    : centimetres(content.settings.shift);
}

/** B6: as much of a wheel as the enemy leaves room for. Friends make way for a corner. */
export function roomToWheel({ units }: Board, unit: Unit, from: Body, turn: Degrees): Degrees {
  const sweep = wheelCost(2 * outerRadius(from), turn);
  const near = units.filter((other) => other.seat !== unit.seat && within(other, from, sweep));
  return near.length === 0
    ? turn
    : clearWheel(from, turn, (body) => near.some((other) => overlapping(other, body)));
}

/** B6: what one leg costs, or nothing if close order has no such manoeuvre. */
function legCost(content: Content, unit: Unit, from: Body, to: Pose): Length | undefined {
  if (unit.formation === 'open') return distance(from, to);
  const { shuffleCost, aboutFacePercent } = content.settings;
  const turn = turnBetween(from.facing, to.facing);
  if (turn === 0) {
    const ahead = Math.abs(rightOf(from, to)) <= CONTACT && aheadOf(from, to) >= 0;
    return lineCost(content, unit, from, to) * (ahead ? 1 : shuffleCost);
  }
  if (turn === -ABOUT && distance(from, to) === 0) return percentOf(paceOf(content, unit), aboutFacePercent);
  return distance(wheel(from, turn), to) <= CONTACT ? wheelCost(from.width, turn) : undefined;
}

/** Infinite if a leg is not a manoeuvre that the unit has. */
export function moveCost(content: Content, unit: Unit, legs: readonly Pose[]): Length {
  let cost = 0;
  let from: Body = unit;
  for (const to of legs) {
    cost += legCost(content, unit, from, to) ?? Infinity;
    from = bodyAt(unit, to, to.facing);
  }
  return cost;
}

function wayRefusal(
  content: Content,
  board: Board,
  unit: Unit,
  from: Body,
  to: Pose,
  wheels: boolean,
): Refusal | null {
  if (distance(from, to) === 0) return null;
  if (isWayBarred(content, from, to)) return refuse('impassable', 'B6');
  const turn = turnBetween(from.facing, to.facing);
  if (wheels && turn !== 0)
    return roomToWheel(board, unit, from, turn) === turn ? null : refuse('inTheWay', 'B6');
  for (const other of board.units)
    if (blocks(content, other, unit) && clearShare(from, to, other) < 1)
      return refuse('inTheWay', 'B6', { piece: other.id });
  return null;
}

/** B4, B5: without a Move order, a unit makes one straight move at most. */
function limitedRefusal(
  content: Content,
  unit: Unit,
  order: Order | null,
  legs: readonly Pose[],
): Refusal | null {
  const { standingTurn } = content.settings;
  const [to, rule] = [legs[0]!, order === null ? 'B5' : 'B4'];
  if (legs.length > 1) return refuse('oneLeg', rule);
  const [length, limit] = [distance(unit, to), allowanceOf(content, unit, order)];
  if (length > limit) return refuse('tooFar', rule, overLimit(unit, to, length, limit));
  const turn = Math.abs(turnBetween(unit.facing, to.facing));
  if (order !== null)
    return unit.formation === 'close' && turn > standingTurn && turn !== ABOUT
      ? refuse('standingTurn', rule, { about: { most: standingTurn } })
      : null;
  const homeward =
    length > 0 && Math.abs(turnBetween(content.homes[unit.seat]!, bearing(unit, to))) <= HOMEWARD;
  return homeward && turn === 0 ? null : refuse('onlyHome', rule);
}

function marchRefusal(content: Content, unit: Unit, legs: readonly Pose[]): Refusal | null {
  const [cost, limit] = [moveCost(content, unit, legs), paceOf(content, unit)];
  if (cost === Infinity) return refuse('mustWheel', 'B6');
  return cost > limit ? refuse('tooFar', 'B6', overLimit(unit, legs.at(-1)!, cost, limit)) : null;
}

/** B4 to B6: any move but a charge. */
export function moveRefusal(
  content: Content,
  board: Board,
  unit: Unit,
  order: Order | null,
  legs: readonly Pose[],
): Refusal | null {
  if (legs.length === 0) return null;
  const marches = order === 'move';
  let refusal = marches ? marchRefusal(content, unit, legs) : limitedRefusal(content, unit, order, legs);
  let from: Body = unit;
  for (const to of legs) {
    refusal ??= wayRefusal(content, board, unit, from, to, marches && unit.formation === 'close');
    from = bodyAt(unit, to, to.facing);
  }
  return refusal ?? standingRefusal(content, board, unit, from, keepAway(content));
}

export function otherFormation({ formation }: Unit): Formation {
  return formation === 'close' ? 'open' : 'close';
}

/** B6: a change of formation takes the whole of a Move or a Defend. */
export function reformRefusal(
  content: Content,
  board: Board,
  unit: Unit,
  order: Order | null,
): Refusal | null {
  const { entry, commander } = content.kinds[unit.slot]!;
  if (commander || entry.formation !== 'either') return refuse('oneFormation', 'B6');
  if (order !== 'move' && order !== 'defend') return refuse('cannotReform', 'B4');
  return standingRefusal(
    content,
    board,
    unit,
    reshaped(entry, unit, otherFormation(unit), unit.bases),
    keepAway(content),
  );
}
