import { bonus } from '../../content/sums.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { bodyAt, inLane, overlapping, within, type Body } from '../../field/body.ts';
import { CONTACT, INCH, type Length } from '../../field/length.ts';
import { pathLength } from '../../field/path.ts';
import type { Point, Pose } from '../../field/point.ts';
import { nearestRoom } from '../../field/room.ts';
import { obstacleInLane, obstacleUnder, onTable } from '../../field/terrain.ts';
import type { Content } from './pack/content.ts';
import type { Term } from './events.ts';
import { keepsToRoad, meetsRough } from './ground.ts';
import { against, lineBetween, refuse } from './refusals.ts';
import type { Board, Unit } from './state.ts';
import type { Pace } from './terms.ts';
import { FACT } from './vocabulary.ts';

/** A move may bend, in so many straight legs. */
export const LEGS = 3;
/** Half the width of the gap that a unit needs to pass: men go by in file. */
const LANE: Length = INCH / 2;
const ROUND_A_WRECK = { step: INCH, rings: 8 };

/** P4: over open ground. */
export function paceOf(content: Content, unit: Unit, pace: Pace, terms?: Term[]): Length {
  const kind = content.kinds[unit.slot]!;
  const added = bonus(kind, 'move', unit.pins > 0 ? FACT.pinned : 0, terms) * INCH;
  return Math.max(0, pace === 'run' ? kind.run + 2 * added : kind.advance + added);
}

export function laneOf(content: Content, unit: Unit): Length {
  return content.kinds[unit.slot]!.vehicle ? unit.width / 2 - LANE : LANE;
}

/** Why a unit cannot stand somewhere, however it came there. */
export function standingRefusal(
  content: Content,
  units: readonly Unit[],
  unit: Unit,
  at: Body,
): Refusal | null {
  const { drive } = content.kinds[unit.slot]!;
  const barriers = content.ground.barriers[drive];
  if (!onTable(barriers, at)) return refuse('offTable', 'P4');
  if (obstacleUnder(barriers, at)) return refuse('impassable', 'P4', { about: { drive } });
  for (const other of units) {
    if (other.slot !== unit.slot && other.aboard === null && overlapping(other, at))
      return refuse('occupied', 'P4', { piece: other.id });
  }
  return null;
}

/** P4: friends make way. Enemies and impassable ground do not. */
function laneRefusal(content: Content, { units }: Board, unit: Unit, from: Point, to: Point): Refusal | null {
  const { drive } = content.kinds[unit.slot]!;
  const lane = laneOf(content, unit);
  const { width, depth } = content.ground.field;
  if (to.x < 0 || to.y < 0 || to.x > width || to.y > depth) return refuse('offTable', 'P4');
  if (obstacleInLane(content.ground.barriers[drive], from, to, lane))
    return refuse('impassable', 'P4', { about: { drive }, ...lineBetween(from, to) });
  for (const other of units) {
    if (other.seat !== unit.seat && other.aboard === null && inLane(other, from, to, lane))
      return refuse('throughEnemy', 'P4', { piece: other.id });
  }
  return null;
}

/** P4: there is no running in rough ground, so an assault or a dash to a transport goes through it at the pace of an Advance. */
function lengthRefusal(
  content: Content,
  unit: Unit,
  pace: Pace,
  path: readonly Pose[],
  toContact: boolean,
): Refusal | null {
  const { ground, settings } = content;
  const length = pathLength(unit, path);
  const slowed = pace === 'run' && meetsRough(ground, unit, path);
  if (slowed && !toContact) return refuse('roughRun', 'P4');
  let limit = paceOf(content, unit, slowed ? 'advance' : pace);
  if (length > limit && content.kinds[unit.slot]!.vehicle && keepsToRoad(ground, unit, path))
    limit *= settings.roadFactor;
  return length > limit
    ? refuse(slowed ? 'tooFarInRough' : 'tooFar', 'P4', against(content, length, limit))
    : null;
}

/** P4. `contact` is the unit that it assaults or boards. */
export function pathRefusal(
  content: Content,
  board: Board,
  unit: Unit,
  pace: Pace,
  path: readonly Pose[],
  contact?: Unit,
): Refusal | null {
  const last = path[path.length - 1] ?? unit;
  const end = bodyAt(unit, last, last.facing);
  let refusal =
    lengthRefusal(content, unit, pace, path, contact !== undefined) ??
    standingRefusal(content, board.units, unit, end);
  for (let leg = 0; leg < path.length && !refusal; leg++)
    refusal = laneRefusal(content, board, unit, leg === 0 ? unit : path[leg - 1]!, path[leg]!);
  if (refusal || (contact && contact.seat !== unit.seat)) return refusal;
  const least = content.settings.keepAway * INCH;
  for (const other of board.units) {
    if (other.seat !== unit.seat && other.aboard === null && within(other, end, least - CONTACT))
      return refuse('tooNear', 'P4', { piece: other.id, ...against(content, least, least) });
  }
  return null;
}

/** Puts a unit and its passengers somewhere else. P9: moving spoils the aim of indirect fire, its own and the enemy's. */
export function relocate({ units }: Board, unit: Unit, { x, y, facing }: Pose): void {
  unit.facing = facing;
  unit.traverse = 0;
  unit.ranging = null;
  for (const other of units) {
    if (other.ranging?.target === unit.id) other.ranging = null;
    if (other !== unit && other.aboard !== unit.id) continue;
    other.x = x;
    other.y = y;
  }
}

/** The nearest place where a unit can stand, tried behind it first. */
export function placeBeside(content: Content, { units }: Board, unit: Unit): Point | undefined {
  const room = nearestRoom(unit, unit, ROUND_A_WRECK, (at) => !standingRefusal(content, units, unit, at));
  return room && { x: room.x, y: room.y };
}
