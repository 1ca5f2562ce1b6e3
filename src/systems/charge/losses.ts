import type { Seat } from '../../engine/seats.ts';
import { compass } from '../../field/angle.ts';
import { inLane } from '../../field/body.ts';
import { travel } from '../../field/point.ts';
import { profileOf, type Content } from './pack/content.ts';
import type { Board, Loss, Umpire, Unit } from './state.ts';
import { adjoining } from './troops.ts';

/** C23: an enemy stands between a unit and its own edge of the table. */
export function isCutOff(content: Content, units: readonly Unit[], unit: Unit): boolean {
  const { width, depth } = content.field;
  const home = compass(content.hosts[unit.seat].entry.facing + 180);
  const from = travel(unit, home, unit.width / 2);
  const to = travel(unit, home, width + depth);
  return units.some((other) => other.seat !== unit.seat && inLane(other, from, to, unit.width / 4));
}

export function removeUnit(umpire: Umpire, unit: Unit, fate: Loss['fate']): void {
  const { content } = umpire;
  const { board } = umpire.state;
  board.units = board.units.filter((other) => other !== unit);
  board.lost.push({
    slot: unit.slot,
    fate,
    cutOff: fate === 'routed' && isCutOff(content, board.units, unit),
  });
  board.held = board.held.filter((held) => held.unit !== unit.id && held.target !== unit.id);
  if (board.active?.unit === unit.id) board.active = null;
  for (const friend of board.units)
    if (friend.seat === unit.seat && adjoining(content, friend, unit)) friend.shaken = true;
  if (profileOf(content, unit).general) umpire.tell({ type: 'generalLost', unit: unit.id });
}

export function lossesOf(content: Content, board: Board, seat: Seat): Loss[] {
  return board.lost.filter((loss) => profileOf(content, loss).seat === seat);
}
