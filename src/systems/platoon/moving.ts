import { creditAbilities, termsFor } from '../../engine/credit.ts';
import { bodyAt } from '../../field/body.ts';
import { pathLength } from '../../field/path.ts';
import type { Pose } from '../../field/point.ts';
import { layAmbushes, pacesAlong, stationAt, type Ambush } from './ambush.ts';
import { assault } from './assault.ts';
import { paceOf, relocate, standingRefusal } from './movement.ts';
import { shoot } from './shooting.ts';
import { canShoot, shotOf } from './shots.ts';
import { findUnit, isInPlay, type Movement, type Umpire, type Unit } from './state.ts';
import type { Pace } from './terms.ts';

function travelBy(umpire: Umpire, unit: Unit, pace: Pace, path: Pose[]): void {
  const end = path[path.length - 1];
  if (!end) return;
  if (umpire.heard) {
    const length = pathLength(unit, path);
    if (length > 0 || end.facing !== unit.facing)
      umpire.tell({ type: 'moves', unit: unit.id, pace, path, length });
  }
  relocate(umpire.state, unit, end);
}

/** P3: the ambusher's order becomes Fire. */
function spring(umpire: Umpire, { ambusher }: Ambush, mover: Unit): void {
  if (!canShoot(umpire.content, umpire.state, shotOf(umpire.content, ambusher, mover, 'ambush'))) return;
  ambusher.order = 'fire';
  umpire.tell({ type: 'ambushes', unit: ambusher.id, target: mover.id });
  shoot(umpire, ambusher, mover, 'ambush');
}

/** P3, P10: the last place on the way so far where a unit had room to stop. */
function lastRoom(
  { content, state }: Umpire,
  unit: Unit,
  start: Pose,
  covered: readonly Pose[],
): Pose | undefined {
  const poses = [start, ...pacesAlong(start, covered).map((point) => stationAt(start, covered, point))];
  return poses.findLast(
    (pose) => !standingRefusal(content, state.units, unit, bodyAt(unit, pose, pose.facing)),
  );
}

/** Whether the unit comes through every ambush to the end of its path. */
function runGauntlet(umpire: Umpire, unit: Unit, { pace, path }: Movement): boolean {
  const start = { x: unit.x, y: unit.y, facing: unit.facing };
  const { settings, kinds } = umpire.content;
  let passed = 0;
  for (const ambush of layAmbushes(umpire, unit)) {
    const { x, y, facing, leg } = ambush.at;
    travelBy(umpire, unit, pace, [...path.slice(passed, leg), { x, y, facing }]);
    passed = leg;
    const { pins } = unit;
    spring(umpire, ambush, unit);
    if (!isInPlay(umpire.state, unit)) return false;
    const checked = settings.ambushHalts && !kinds[unit.slot]!.vehicle && unit.pins > pins;
    if (unit.order !== 'down' && !checked) continue;
    // Men who are caught as they leave a transport may have had no room yet.
    const room = lastRoom(umpire, unit, start, [...path.slice(0, leg), { x, y, facing }]);
    if (!room && checked) continue;
    relocate(umpire.state, unit, room ?? start);
    return false;
  }
  travelBy(umpire, unit, pace, path.slice(passed));
  return true;
}

/** P10. */
function embark(umpire: Umpire, unit: Unit, transport: Unit): void {
  relocate(umpire.state, unit, transport);
  unit.aboard = transport.id;
  umpire.tell({ type: 'boards', unit: unit.id, target: transport.id });
}

/** P3: an Advance or a Run, and what it ends in. */
export function move(umpire: Umpire): void {
  const { content, state: board } = umpire;
  const movement = board.moving!;
  const unit = findUnit(board, movement.unit)!;
  const arrived = runGauntlet(umpire, unit, movement);
  board.moving = null;
  const terms = termsFor(umpire);
  if (terms) paceOf(content, unit, movement.pace, terms);
  creditAbilities(umpire, unit, terms);
  const target = findUnit(board, movement.target);
  if (!arrived || !target) return;
  if (target.seat === unit.seat) embark(umpire, unit, target);
  else if (movement.pace === 'run') assault(umpire, unit, target);
  else if (canShoot(content, board, shotOf(content, unit, target, 'advance')))
    shoot(umpire, unit, target, 'advance');
  else umpire.tell({ type: 'losesTarget', unit: unit.id });
}
