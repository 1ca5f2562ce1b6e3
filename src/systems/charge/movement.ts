import type { Refusal } from '../../engine/refusal.ts';
import { turnBetween } from '../../field/angle.ts';
import { offsetFrom, overlapping, type Footprint } from '../../field/body.ts';
import type { Length } from '../../field/length.ts';
import { bearing, distance, type Point, type Pose } from '../../field/point.ts';
import { clearShare } from '../../field/sweep.ts';
import { onTable } from '../../field/terrain.ts';
import type { Content } from './pack/content.ts';
import { FOOTPRINTS, STEP, type Formation } from './formations.ts';
import { barrierOnWay, goingOf } from './ground.ts';
import { overLimit, refuse } from './refusals.ts';
import type { Activation, Unit } from './state.ts';
import { enemyTouching, enemyWithin, limitOf, prefers, reachOf } from './troops.ts';

const ABOUT_FACE = 180;
const MARCH_MOVES = 2;

function copyOf(
  unit: Unit,
  at: Point,
  facing: number,
  formation: Formation,
  { width, depth, round }: Footprint,
): Unit {
  const { id, slot, seat, fatigue, activations, reacted, shaken } = unit;
  return {
    id,
    slot,
    seat,
    x: at.x,
    y: at.y,
    facing,
    width,
    depth,
    round,
    formation,
    fatigue,
    activations,
    reacted,
    shaken,
  };
}

export function movedTo(unit: Unit, pose: Pose): Unit {
  return copyOf(unit, pose, pose.facing, unit.formation, unit);
}

/** C3: the front rank stays where it is. */
export function formedAs(unit: Unit, formation: Formation): Unit {
  const footprint = FOOTPRINTS[formation];
  return copyOf(
    unit,
    offsetFrom(unit, 0, (unit.depth - footprint.depth) / 2),
    unit.facing,
    formation,
    footprint,
  );
}

/** C3: whether a unit can be where it is, having come straight from a point. */
export function standingRefusal(
  content: Content,
  units: readonly Unit[],
  unit: Unit,
  from: Point = unit,
): Refusal | null {
  if (!onTable(content.field, unit)) return refuse('offTable', 'C14');
  const barrier = barrierOnWay(content.barriers[unit.formation], from, unit);
  if (barrier) return refuse('ground', 'C3', { about: { going: goingOf(content.settings, barrier) } });
  for (const other of units)
    if (other.slot !== unit.slot && overlapping(unit, other))
      return refuse('onUnit', 'C14', { piece: other.id });
  return null;
}

/** C14: skirmishers and their friends pass through each other. */
export function blocks(other: Unit, unit: Unit): boolean {
  if (other.slot === unit.slot) return false;
  return other.seat !== unit.seat || (other.formation !== 'dispersed' && unit.formation !== 'dispersed');
}

/** C14: close order goes its full distance only within a wheel of straight ahead. */
export function reachAlong(content: Content, unit: Unit, heading: number): Length {
  const { wheel, sidestep } = content.settings;
  const reach = reachOf(content, unit);
  const sideways = unit.formation === 'close' && Math.abs(turnBetween(unit.facing, heading)) > wheel;
  return sideways ? Math.min(reach, sidestep * STEP) : reach;
}

/** C14: why a move is too long or turns too far, whatever is in its way. */
export function manoeuvreRefusal(content: Content, unit: Unit, to: Pose): Refusal | null {
  const { wheel } = content.settings;
  const length = distance(unit, to);
  const turn = Math.abs(turnBetween(unit.facing, to.facing));
  if (unit.formation === 'close' && turn > wheel && (turn !== ABOUT_FACE || length > 0))
    return refuse('wheel', 'C14', { about: { wheel } });
  const reach = reachAlong(content, unit, bearing(unit, to));
  if (length > reach)
    return refuse(
      reach < reachOf(content, unit) ? 'sidestep' : 'tooFar',
      'C14',
      overLimit(content, unit, to, length, reach),
    );
  return null;
}

/** C14: why other units stop a move, wherever it ends. */
export function wayRefusal(units: readonly Unit[], unit: Unit, to: Pose): Refusal | null {
  for (const other of units)
    if (blocks(other, unit) && clearShare(unit, to, other) < 1)
      return refuse('inTheWay', 'C14', { piece: other.id });
  return enemyTouching(units, unit) && enemyTouching(units, movedTo(unit, to))
    ? refuse('breakOff', 'C14')
    : null;
}

/** C14: one straight move. */
export function legRefusal(content: Content, units: readonly Unit[], unit: Unit, to: Pose): Refusal | null {
  return (
    manoeuvreRefusal(content, unit, to) ??
    standingRefusal(content, units, movedTo(unit, to), unit) ??
    wayRefusal(units, unit, to)
  );
}

/** C14: neither of two moves may begin near the enemy. */
export function canMarch(content: Content, units: readonly Unit[], unit: Unit): boolean {
  return !enemyWithin(units, unit, content.settings.marchSteps * STEP);
}

export function movesLeft(content: Content, units: readonly Unit[], unit: Unit, active: Activation): number {
  const most = active.reaction || active.hemmed || !canMarch(content, units, unit) ? 1 : MARCH_MOVES;
  return Math.max(0, most - active.moves);
}

/** C14: between preferred formations a change is free; any other takes the whole activation. */
export function isEasy(content: Content, unit: Unit, formation: Formation): boolean {
  return prefers(content, unit, unit.formation) && prefers(content, unit, formation);
}

export function formationRefusal(
  content: Content,
  units: readonly Unit[],
  unit: Unit,
  formation: Formation,
): Refusal | null {
  if (!content.settings.formInMelee && enemyTouching(units, unit)) return refuse('formsInMelee', 'C14');
  const formed = formedAs(unit, formation);
  if (formed.fatigue >= limitOf(content, formed)) return refuse('tooTired', 'C17');
  const refusal = standingRefusal(content, units, formed);
  return refusal?.reason === 'onUnit' ? { ...refusal, reason: 'noRoomToForm', rule: 'C3' } : refusal;
}
