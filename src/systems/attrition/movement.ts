import type { Refusal } from '../../engine/refusal.ts';
import type { Degrees } from '../../field/angle.ts';
import { bodyAt, inLane, innerRadius, overlapping, touching, type Body } from '../../field/body.ts';
import { INCH, inches, toInches, type Length } from '../../field/length.ts';
import { distance, type Point, type Pose } from '../../field/point.ts';
import { obstacleInLane, obstacleUnder, onTable, roughLength } from '../../field/terrain.ts';
import { profileOf, type Content } from './pack/content.ts';
import { bonusAt, type Party } from './hands.ts';
import { colouredCards, type Unit } from './state.ts';
import { courseOf, frontageRefusal } from './versions/steering.ts';

export { poseOf } from '../../field/path.ts';

/** A unit about to move, with all that limits it. */
export interface Mover {
  content: Content;
  units: readonly Unit[];
  unit: Unit;
  /** How many it has left. */
  moves: number;
  reach: Length;
  roughCost: number;
  leaveCards: number;
}

/** A12: how many moves a unit has in an activation. */
export function movesOf(content: Content, party: Party): number {
  return Math.max(0, profileOf(content, party.unit).gold.moves.count + bonusAt(party, 'moves'));
}

/** A12: no move is longer than the gold card says, nor in inches than the hand has cards, gold included. */
export function moverOf(content: Content, units: readonly Unit[], party: Party, moves: number): Mover {
  const { unit } = party;
  const length = profileOf(content, unit).gold.moves.length + bonusAt(party, 'moveLength');
  const cards = colouredCards(unit) + 1 + bonusAt(party, 'moveCap');
  return {
    content,
    units,
    unit,
    moves,
    reach: inches(Math.max(0, Math.min(length, cards))),
    roughCost: Math.max(1, content.settings.roughCost + bonusAt(party, 'roughCost')),
    leaveCards: Math.max(0, content.settings.leaveCards + bonusAt(party, 'leaveCards')),
  };
}

/** A copy of a unit somewhere else. It is written out because spreading is several times slower. */
export function movedTo(unit: Unit, { x, y }: Point, facing: Degrees): Unit {
  return {
    id: unit.id,
    slot: unit.slot,
    side: unit.side,
    x,
    y,
    facing,
    width: unit.width,
    depth: unit.depth,
    round: unit.round,
    counts: unit.counts,
    seen: unit.seen,
    given: unit.given,
    status: unit.status,
    moved: unit.moved,
    charged: unit.charged,
    behind: unit.behind,
    carried: unit.carried,
  };
}

export function enemyTouching(units: readonly Unit[], side: string, body: Body): Unit | undefined {
  for (let index = 0; index < units.length; index++) {
    const other = units[index]!;
    if (other.side !== side && touching(body, other)) return other;
  }
  return undefined;
}

/** An enemy that one body touches and another does not. */
export function touchedOnlyBy(
  units: readonly Unit[],
  side: string,
  body: Body,
  other: Body,
): Unit | undefined {
  for (let index = 0; index < units.length; index++) {
    const enemy = units[index]!;
    if (enemy.side !== side && touching(body, enemy) && !touching(other, enemy)) return enemy;
  }
  return undefined;
}

/** A13: rough ground counts double. */
export function costOf({ content, roughCost }: Mover, from: Point, to: Point): Length {
  return distance(from, to) + (roughCost === 1 ? 0 : (roughCost - 1) * roughLength(content.field, from, to));
}

/** Another unit that this one would stand on, if it had that body. */
export function unitUnder(units: readonly Unit[], unit: Unit, body: Body): Unit | undefined {
  for (let index = 0; index < units.length; index++) {
    const other = units[index]!;
    if (other.slot !== unit.slot && overlapping(body, other)) return other;
  }
  return undefined;
}

/** A13: a unit ends on the table, and on no other unit. */
export function standingRefusal(
  content: Content,
  units: readonly Unit[],
  unit: Unit,
  body: Body,
): Refusal | null {
  if (!onTable(content.field, body)) return { reason: 'offTable', rule: 'A13' };
  const other = unitUnder(units, unit, body);
  if (other) {
    return {
      reason: 'onUnit',
      rule: 'A13',
      piece: other.id,
      about: { unit: profileOf(content, other).name },
    };
  }
  return obstacleUnder(profileOf(content, unit).field, body) ? { reason: 'impassable', rule: 'A13' } : null;
}

/** A13: it passes through friends but not enemies. Its figures file through any gap as wide as its base is deep. */
export function laneRefusal(
  content: Content,
  units: readonly Unit[],
  unit: Unit,
  from: Point,
  to: Point,
  radius = innerRadius(unit),
): Refusal | null {
  for (let index = 0; index < units.length; index++) {
    const other = units[index]!;
    const friend = other.side === unit.side;
    if (friend && (content.settings.passThroughFriends || other.id === unit.id)) continue;
    if (!inLane(other, from, to, radius)) continue;
    return {
      reason: friend ? 'throughFriend' : 'throughEnemy',
      rule: 'A13',
      piece: other.id,
      about: { unit: profileOf(content, other).name },
    };
  }
  return obstacleInLane(profileOf(content, unit).field, from, to, radius)
    ? { reason: 'impassable', rule: 'A13' }
    : null;
}

function lengthRefusal(mover: Mover, from: Point, to: Point): Refusal | null {
  const cost = costOf(mover, from, to);
  if (cost <= mover.reach) return null;
  const about = { length: toInches(cost), reach: toInches(mover.reach) };
  if (distance(from, to) <= mover.reach) return { reason: 'roughGround', rule: 'A13', about };
  const worn = mover.reach < inches(profileOf(mover.content, mover.unit).gold.moves.length);
  return { reason: worn ? 'tooFewCards' : 'tooFar', rule: 'A12', about };
}

/** A13: the cards that a first move costs, if it walks away from an enemy. */
export function cardsToLeave({ units, unit, leaveCards }: Mover, first: Pose): number {
  return leaveCards > 0 && touchedOnlyBy(units, unit.side, unit, bodyAt(unit, first, first.facing))
    ? leaveCards
    : 0;
}

/** Through a wheel or a sidestep only the path of the centre need be clear: a lane this slim. */
const SLIM: Length = INCH / 4;

/** A30, A33: a turn, and then straight ahead. */
function steeredRefusal(mover: Mover, from: Body, to: Body): Refusal | null {
  const { content, units, unit, reach } = mover;
  const course = courseOf(mover, from, to);
  if ('reason' in course) return course;
  const { start, turning } = course;
  const cost = turning + costOf(mover, start, to);
  if (turning > 0 && cost > reach)
    return { reason: 'wideWheel', rule: 'A30', about: { length: toInches(cost), reach: toInches(reach) } };
  return (
    lengthRefusal(mover, start, to) ??
    standingRefusal(content, units, unit, to) ??
    frontageRefusal(mover, start, to) ??
    laneRefusal(content, units, unit, from, to, Math.min(innerRadius(unit), SLIM))
  );
}

/** What is wrong with one move, taken by itself. */
export function legRefusal(mover: Mover, from: Body, to: Body): Refusal | null {
  const { content, units, unit } = mover;
  if (profileOf(content, unit).steered) return steeredRefusal(mover, from, to);
  return (
    lengthRefusal(mover, from, to) ??
    standingRefusal(content, units, unit, to) ??
    laneRefusal(content, units, unit, from, to)
  );
}

export function movesRefusal(mover: Mover, legs: readonly Pose[]): Refusal | null {
  const { units, unit } = mover;
  let from: Body = unit;
  for (const leg of legs) {
    const to = bodyAt(unit, leg, leg.facing);
    const stopper = from === unit ? undefined : enemyTouching(units, unit.side, from);
    const refusal: Refusal | null = stopper
      ? { reason: 'stopsOnContact', rule: 'A13', piece: stopper.id }
      : legRefusal(mover, from, to);
    if (refusal)
      return { ...refusal, measured: { from: { x: from.x, y: from.y }, to: { x: to.x, y: to.y } } };
    from = to;
  }
  const due = legs[0] ? cardsToLeave(mover, legs[0]) : 0;
  if (due >= colouredCards(unit)) return { reason: 'lastCard', rule: 'A13' };
  return due > 0 && legs.length > 1 ? { reason: 'payFirst', rule: 'A13' } : null;
}

/** A unit as it stands after some moves. It has charged if the last brought it into a new contact. */
export function afterMoves(units: readonly Unit[], unit: Unit, legs: readonly Pose[]): Unit {
  const last = legs.at(-1);
  if (!last) return unit;
  const end = movedTo(unit, last, last.facing);
  const from = legs.at(-2) ?? unit;
  end.moved ||= legs.some(({ x, y }) => x !== unit.x || y !== unit.y);
  const arrives = touchedOnlyBy(units, unit.side, end, bodyAt(unit, from, from.facing)) !== undefined;
  end.charged =
    (arrives && end.moved) || (unit.charged && enemyTouching(units, unit.side, end) !== undefined);
  return end;
}

/** The length of a path, and how much of it is rough. */
export function measure(content: Content, path: readonly Pose[]): { length: Length; rough: Length } {
  let [length, rough] = [0, 0];
  for (let leg = 1; leg < path.length; leg++) {
    length += distance(path[leg - 1]!, path[leg]!);
    rough += roughLength(content.field, path[leg - 1]!, path[leg]!);
  }
  return { length, rough };
}
