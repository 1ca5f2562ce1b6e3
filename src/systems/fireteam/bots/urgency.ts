import { distance } from '../../../field/point.ts';
import type { Content } from '../pack/content.ts';
import { sees } from '../sight.ts';
import { headOf, kitOf, type Board, type Unit } from '../state.ts';
import { worthOf } from '../victory.ts';
import { paceOf, rangeOf } from './rivals.ts';

/**
 * How much is lost if a unit waits. Those that can strike go first, before they are struck. Then come those that will
 * go on alert, to cover the rest; but one that still holds a reserve keeps it for as long as it can.
 */
export function urgencyOf(content: Content, board: Board, unit: Unit): number {
  const head = headOf(unit);
  const range = rangeOf(content, unit);
  const reach = Math.max(range + paceOf(content, unit, false), paceOf(content, unit, true)) + head.width;
  let pressure = range > 0 ? 0.3 : 0.1;
  for (const enemy of board.units) {
    if (enemy.seat === unit.seat) continue;
    const other = headOf(enemy);
    const most = enemy.activated ? 0.8 : 1;
    if (most <= pressure || Math.abs(other.x - head.x) > reach || distance(head, other) > reach) continue;
    pressure = Math.max(pressure, (sees(content, board, head, other) ? 1 : 0.6) * most);
    if (pressure === 1) break;
  }
  if (kitOf(content, head).power?.effect === 'darkness') pressure = 4;
  const waiting = unit.figures.some(({ reserved, reserve }) => reserved + reserve > 0) && range > 0;
  return pressure * (waiting ? 0.2 : 1) * unit.figures.length * worthOf(content, unit.slot);
}

export function unitsToChoose(board: Board): Unit[] {
  return board.units.filter(({ seat, activated }) => seat === board.next && !activated);
}
