import { compass, type Degrees } from '../../field/angle.ts';
import { bodyAt, type Body } from '../../field/body.ts';
import type { Length } from '../../field/length.ts';
import { poseOf } from '../../field/path.ts';
import { distance, travel } from '../../field/point.ts';
import { onTable } from '../../field/terrain.ts';
import { firstMet, furthestStand, isWayBarred, keepAway } from './ground.ts';
import { remove } from './losses.ts';
import { relocate } from './relocation.ts';
import { disengage, type Umpire, type Unit } from './state.ts';
import { paceOf } from './troops.ts';

/** A unit whose way back is barred tries these turns from it. */
const DETOURS: readonly Degrees[] = [0, 30, -30, 60, -60, 90, -90];

/** B9: the first way that gets it half as far as it must go, or else the longest. It goes through its friends. */
function escape(
  umpire: Umpire,
  unit: Unit,
  away: Degrees,
  length: Length,
  flees: boolean,
): { end: Body; off: boolean } | undefined {
  const { content } = umpire;
  const { board } = umpire.state;
  let furthest: Body | undefined;
  for (const detour of DETOURS) {
    const heading = compass(away + detour);
    const from = bodyAt(unit, unit, flees ? heading : unit.facing);
    const free = firstMet(content, board, unit, from, heading, length, true).length;
    const full = bodyAt(from, travel(from, heading, free), from.facing);
    if (flees && free > 0 && !onTable(content.field, full) && !isWayBarred(content, from, full))
      return { end: full, off: true };
    const end = furthestStand(content, board, unit, from, heading, free, keepAway(content));
    if (end && 2 * distance(unit, end) >= length) return { end, off: false };
    if (end && (!furthest || distance(unit, end) > distance(unit, furthest))) furthest = end;
  }
  return furthest && { end: furthest, off: false };
}

/** B9: it keeps its facing, and stops at the table's edge. */
export function fallBack(umpire: Umpire, unit: Unit, away: Degrees, length: Length): void {
  const way = escape(umpire, unit, away, length, false);
  if (way) relocate(umpire, unit, [poseOf(way.end)], 'fallBack');
}

/** B9: a full move, and it is lost if it is a remnant or leaves the table. False if it is trapped. */
export function flee(umpire: Umpire, unit: Unit, away: Degrees): boolean {
  const { kinds, settings } = umpire.content;
  if (100 * unit.bases <= kinds[unit.slot]!.entry.bases * settings.scatterPercent) {
    remove(umpire, unit, 'scattered');
    return true;
  }
  const way = escape(umpire, unit, away, paceOf(umpire.content, unit), true);
  disengage(umpire.state.board, unit);
  if (way?.off) remove(umpire, unit, 'fled');
  else if (way) relocate(umpire, unit, [poseOf(way.end)], 'flight');
  return way !== undefined;
}
