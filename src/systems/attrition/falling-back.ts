import { bodyAt } from '../../field/body.ts';
import { INCH, type Length } from '../../field/length.ts';
import { poseOf } from '../../field/path.ts';
import { bearing, distance, toward, travel } from '../../field/point.ts';
import { laneRefusal, standingRefusal } from './movement.ts';
import type { Umpire, Unit } from './state.ts';

const SHUFFLE: Length = INCH / 2;

/** A21: straight away from an enemy, keeping its facing, as far as it has room to. */
export function fallBack(umpire: Umpire, unit: Unit, enemy: Unit, full: Length, fleeing = false): void {
  const { content } = umpire;
  const { units } = umpire.state.board;
  const from = poseOf(unit);
  const away = travel(from, bearing(enemy, unit), 2 * full);
  for (let length = full; length > 0; length -= SHUFFLE) {
    const to = bodyAt(unit, toward(from, away, length), unit.facing);
    if (standingRefusal(content, units, unit, to) ?? laneRefusal(content, units, unit, from, to)) continue;
    unit.x = to.x;
    unit.y = to.y;
    break;
  }
  unit.charged = false;
  if (full > 0)
    umpire.tell({
      type: 'fallsBack',
      unit: unit.id,
      path: [from, poseOf(unit)],
      length: distance(from, unit),
      fleeing,
    });
}
