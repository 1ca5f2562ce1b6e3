import { overlapping } from '../../field/body.ts';
import { pathLength, poseOf } from '../../field/path.ts';
import type { Pose } from '../../field/point.ts';
import type { Manner } from './events.ts';
import { nearestStand } from './ground.ts';
import type { Umpire, Unit } from './state.ts';

export function place(unit: Unit, { x, y, facing }: Pose): void {
  unit.x = x;
  unit.y = y;
  unit.facing = facing;
}

/** B2: a commander is never in the way, and steps aside for friend and foe alike. */
export function makeWayFor(umpire: Umpire, unit: Unit): void {
  const { board } = umpire.state;
  for (const commander of board.commanders) {
    if (commander === unit || !overlapping(commander, unit)) continue;
    const aside = nearestStand(umpire.content, board, commander, commander, 0);
    if (aside) relocate(umpire, commander, [poseOf(aside)], 'aside');
  }
}

export function relocate(umpire: Umpire, unit: Unit, path: readonly Pose[], manner: Manner): void {
  if (path.length === 0) return;
  if (umpire.heard)
    umpire.tell({
      type: 'moves',
      unit: unit.id,
      manner,
      path: path.map(poseOf),
      length: pathLength(unit, path),
    });
  place(unit, path.at(-1)!);
  makeWayFor(umpire, unit);
}
