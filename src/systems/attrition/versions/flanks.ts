import { turnBetween } from '../../../field/angle.ts';
import { offsetFrom, overlapping, rightOf, within, type Body } from '../../../field/body.ts';
import { behindFront } from '../../../field/contact.ts';
import { inches } from '../../../field/length.ts';
import type { Point } from '../../../field/point.ts';
import { holds } from '../../../field/terrain.ts';
import { profileOf, type Content } from '../pack/content.ts';
import type { Board, Unit } from '../state.ts';
import { inArc } from './arcs.ts';

export const SIDES = [-1, 1] as const;

/** A19: past the line of its front edge, unless its gold card says where it is exposed (A33). */
export function onFlankOf(content: Content, target: Unit, point: Point): boolean {
  const { exposed } = profileOf(content, target).gold;
  return exposed === undefined ? behindFront(target, point) : inArc(exposed, target, point);
}

/** The ground beside one flank: the left for −1, the right for 1. */
function beside({ settings }: Content, body: Body, side: number): Body {
  const reach = inches(settings.neighbourGap);
  const { x, y } = offsetFrom(body, (side * (body.width + reach)) / 2, 0);
  return { x, y, facing: body.facing, width: reach, depth: body.depth + reach, round: false };
}

/** A30: the friend that stands beside a flank and faces much the same way, if any. */
export function friendBeside(
  content: Content,
  units: readonly Unit[],
  unit: Unit,
  side: number,
): Unit | undefined {
  const furthest = 2 * inches(content.settings.neighbourGap) + unit.width + unit.depth;
  let ground: Body | undefined;
  for (const other of units) {
    if (other.side !== unit.side || other.slot === unit.slot) continue;
    // Most are dismissed unmeasured, as too far off or on the other side.
    if (Math.abs(other.x - unit.x) + Math.abs(other.y - unit.y) > furthest + other.width + other.depth)
      continue;
    if (side * rightOf(unit, other) <= 0) continue;
    if (Math.abs(turnBetween(unit.facing, other.facing)) > content.settings.lineAngle) continue;
    if (overlapping((ground ??= beside(content, unit, side)), other)) return other;
  }
  return undefined;
}

/** A30: the table's edge, and rough or impassable terrain, guard a flank as a friend does. */
function restsOnTerrain(content: Content, unit: Body, side: number): boolean {
  const { width, depth, terrain } = content.field;
  const point = offsetFrom(unit, side * (unit.width / 2 + inches(content.settings.neighbourGap)), 0);
  if (point.x < 0 || point.y < 0 || point.x > width || point.y > depth) return true;
  return terrain.some((piece) => (piece.rough || piece.impassable) && holds(piece, point));
}

export function isFlankGuarded(content: Content, units: readonly Unit[], unit: Unit, side: number): boolean {
  return friendBeside(content, units, unit, side) !== undefined || restsOnTerrain(content, unit, side);
}

function isGuarded(content: Content, units: readonly Unit[], unit: Unit): boolean {
  return isFlankGuarded(content, units, unit, -1) && isFlankGuarded(content, units, unit, 1);
}

/** A30: notes which units have both flanks guarded. An attack goes by how things stood when it was declared. */
export function dressLine(content: Content, { units }: Board): void {
  for (const unit of units) unit.guarded = isGuarded(content, units, unit);
}

/** A unit where some moves would leave it, with its flanks as they would be there. */
export function dressed(content: Content, units: readonly Unit[], unit: Unit): Unit {
  return content.guardsFlanks ? { ...unit, guarded: isGuarded(content, units, unit) } : unit;
}

export function areNeighbours({ settings }: Content, unit: Unit, other: Unit): boolean {
  return (
    other.side === unit.side && other.id !== unit.id && within(unit, other, inches(settings.neighbourGap))
  );
}
