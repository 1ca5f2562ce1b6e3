import { INCH } from '../../../field/length.ts';
import { distance } from '../../../field/point.ts';
import type { Content } from '../pack/content.ts';
import { obedience } from '../odds.ts';
import type { Board, Unit } from '../state.ts';
import { turnsLeft } from './goals.ts';
import type { Temper } from './temper.ts';
import { bestShot, worthOf } from './worth.ts';

/** Nearer than this, a unit is in the thick of it. */
const CLOSE = 12 * INCH;

/**
 * How much is lost if a unit waits. Those with most to shoot go first, and so pin the enemy before squads assault it.
 * Passengers wait for their transport, and at the end men wait to see which objectives need them.
 */
export function urgencyOf(content: Content, board: Board, unit: Unit, temper: Temper): number {
  if (unit.aboard !== null) return 0;
  const { range, vehicle, entry } = content.kinds[unit.slot]!;
  let nearest = Infinity;
  for (const enemy of board.units)
    if (enemy.seat !== unit.seat) nearest = Math.min(nearest, distance(unit, enemy));
  const engaged = nearest < CLOSE ? 2 : nearest < range ? 1 : 0.3;
  const patient = !vehicle && !entry.model && turnsLeft(content, board) < 1;
  const shot = temper.shotFirst === 0 ? 0 : temper.shotFirst * bestShot(content, board, unit);
  return (worthOf(content, unit) + shot) * obedience(content, board, unit) * engaged * (patient ? 0.3 : 1);
}
