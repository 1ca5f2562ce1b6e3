import { distance } from '../../../field/point.ts';
import type { Unit, View } from '../state.ts';
import { ownOrder } from '../view.ts';

/** Chargers go while the ground is clear, then the units in front, and commanders once they see where to be. */
export function urgencyOf({ board, secrets }: View, unit: Unit): number {
  if (unit.round) return -Infinity;
  let nearest = 100_000;
  for (const enemy of board.units)
    if (enemy.seat !== unit.seat) nearest = Math.min(nearest, distance(unit, enemy));
  return (ownOrder(secrets, unit) === 'charge' ? 100_000 : 0) - nearest;
}
