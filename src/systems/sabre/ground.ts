import type { Refusal } from '../../engine/refusal.ts';
import type { Degrees } from '../../field/angle.ts';
import { bodyAt, innerRadius, overlapping, within, type Body } from '../../field/body.ts';
import { CENTIMETRE, CONTACT, type Length } from '../../field/length.ts';
import { distance, travel, type Point, type Pose } from '../../field/point.ts';
import { nearestRoom } from '../../field/room.ts';
import { clearShare } from '../../field/sweep.ts';
import { obstacleInLane, obstacleUnder, onTable, roughLength } from '../../field/terrain.ts';
import { centimetres, type Content } from './pack/content.ts';
import { refuse } from './refusals.ts';
import type { Board, Unit } from './state.ts';

/** A move that cannot end where it would is shortened by so much at a time. */
const BACKING: Length = CENTIMETRE;
const LEAST_MOVE: Length = CENTIMETRE / 4;
const HALVINGS = 7;
const SEARCH = { step: CENTIMETRE, rings: 40 };

/** B6: why a unit cannot stand somewhere. It keeps `away` from every enemy. Troops pay commanders no heed. */
export function standingRefusal(
  content: Content,
  board: Board,
  unit: Unit,
  at: Body,
  away: Length,
): Refusal | null {
  if (!onTable(content.field, at)) return refuse('offTable', 'B6');
  for (const other of board.units) {
    const wary = other.seat !== unit.seat && away > 0;
    if (other.slot === unit.slot || !within(other, at, wary ? away - CONTACT : -CONTACT - 1)) continue;
    if (overlapping(other, at)) return refuse('occupied', 'B6', { piece: other.id });
    return refuse('tooNear', 'B4', { piece: other.id, about: { limit: away / CENTIMETRE } });
  }
  if (unit.round)
    for (const other of board.commanders)
      if (other.slot !== unit.slot && overlapping(other, at))
        return refuse('occupied', 'B6', { piece: other.id });
  return obstacleUnder(content.field, at) ? refuse('impassable', 'B6') : null;
}

export function keepAway({ settings }: Content): Length {
  return centimetres(settings.keepAway);
}

/** B6: whether another unit stops this one from passing. */
export function blocks({ settings: { passFriends } }: Content, other: Unit, unit: Unit): boolean {
  if (other.seat !== unit.seat) return true;
  if (other.slot === unit.slot || unit.round || passFriends === 'always') return false;
  return passFriends === 'never' || (other.formation === 'close' && unit.formation === 'close');
}

/** B6: what a straight line takes from a move. */
export function lineCost({ field, settings }: Content, unit: Unit, from: Point, to: Point): Length {
  const length = distance(from, to);
  return unit.formation === 'open'
    ? length
    : length + roughLength(field, from, to) * (settings.roughCost - 1);
}

/** The longest straight line along a heading that an allowance pays for. */
export function affordable(
  content: Content,
  unit: Unit,
  from: Point,
  heading: Degrees,
  allowance: Length,
): Length {
  // Rounding may lengthen a line by one.
  let [paid, unpaid] = [0, allowance - 1];
  if (unpaid <= 0) return 0;
  if (lineCost(content, unit, from, travel(from, heading, unpaid)) <= allowance) return unpaid;
  for (let halving = 0; halving < HALVINGS; halving++) {
    const length = (paid + unpaid) >> 1;
    if (lineCost(content, unit, from, travel(from, heading, length)) <= allowance) paid = length;
    else unpaid = length;
  }
  return paid;
}

export function isWayBarred({ field }: Content, from: Body, to: Point): boolean {
  return obstacleInLane(field, from, to, innerRadius(from)) !== undefined;
}

/** How far a body slides before a unit stops it, and which one does. One that is `driven` goes through all its friends. */
export function firstMet(
  content: Content,
  board: Board,
  unit: Unit,
  from: Body,
  heading: Degrees,
  length: Length,
  driven = false,
): { length: Length; met: Unit | undefined } {
  const end = bodyAt(from, travel(from, heading, length), from.facing);
  let least = 1;
  let met: Unit | undefined;
  for (const other of board.units) {
    if (driven ? other.seat === unit.seat : !blocks(content, other, unit)) continue;
    const share = clearShare(from, end, other);
    if (share >= least) continue;
    least = share;
    met = other;
  }
  return { length: Math.floor(least * length), met };
}

/** The furthest place along a heading, up to a length, where a unit can stand. */
export function furthestStand(
  content: Content,
  board: Board,
  unit: Unit,
  from: Body,
  heading: Degrees,
  length: Length,
  away: Length,
): Body | null {
  for (let left = length; left >= LEAST_MOVE; left -= BACKING) {
    const at = bodyAt(from, travel(from, heading, left), from.facing);
    if (!standingRefusal(content, board, unit, at, away) && !isWayBarred(content, from, at)) return at;
  }
  return null;
}

/** The nearest place to a pose where a unit can stand, tried behind it first. */
export function nearestStand(
  content: Content,
  board: Board,
  unit: Unit,
  near: Pose,
  away: Length,
): Body | null {
  return nearestRoom(unit, near, SEARCH, (at) => !standingRefusal(content, board, unit, at, away)) ?? null;
}
