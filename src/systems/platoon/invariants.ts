import { fillsSlots } from '../../contract/conservation.ts';
import { hasSeatsFor } from './legality.ts';
import { standingRefusal } from './movement.ts';
import type { Content } from './pack/content.ts';
import { bagOf, findUnit, type Board, type Unit } from './state.ts';

/** P10. */
function isSeated(content: Content, board: Board, unit: Unit): boolean {
  const transport = findUnit(board, unit.aboard);
  return (
    transport?.seat === content.profiles[unit.slot]!.seat &&
    transport.x === unit.x &&
    transport.y === unit.y &&
    hasSeatsFor(content, board, transport, unit)
  );
}

function* unitFlaws(content: Content, board: Board, unit: Unit): Generator<string> {
  const { id, seat, kind, start } = content.profiles[unit.slot]!;
  if (unit.id !== id || unit.seat !== seat || unit.width !== start.width || unit.depth !== start.depth)
    yield `${unit.id} is not the unit in its place in the scenario.`;
  if (unit.men < 1 || unit.men > kind.men) yield `${unit.id} has ${unit.men} men.`;
  if (unit.pins >= kind.morale) yield `${unit.id} has ${unit.pins} pins and is still in play.`;
  if (unit.immobilised && !kind.vehicle) yield `${unit.id} is immobilised, and is no vehicle.`;
  if (unit.aboard !== null && !isSeated(content, board, unit))
    yield `${unit.id} is aboard no transport with room for it.`;
  // One that is about to leave a transport still stands on it.
  const settled = board.units.filter((other) => other.id !== board.moving?.unit);
  const refusal =
    unit.aboard === null && settled.includes(unit) && standingRefusal(content, settled, unit, unit);
  if (refusal) yield `${unit.id} cannot stand where it does: ${refusal.reason}.`;
}

function* boardFlaws(content: Content, board: Board): Generator<string> {
  const { units, moving } = board;
  for (const unit of units) yield* unitFlaws(content, board, unit);
  if (units.some((unit, index) => index > 0 && unit.slot < units[index - 1]!.slot))
    yield 'The units are out of order.';
  if (bagOf(board).some((dice) => dice < 0)) yield 'A die is in hand with no unit to take it.';
  if (moving && !findUnit(board, moving.unit)) yield 'A unit that is not in play is moving.';
}

/** Units are conserved, each has room to stand or a seat, and no die is in hand without a unit to take it. */
export function invariants(content: Content, board: Board): string[] {
  if (!fillsSlots(content.profiles, [...board.units, ...board.lost]))
    return ['The units in play and those lost are not the scenario’s units.'];
  return [...boardFlaws(content, board)];
}
