import type { Content } from './pack/content.ts';
import { hasSeatsFor } from './legality.ts';
import { standingRefusal } from './movement.ts';
import { bagOf, findUnit, type Board, type Unit } from './state.ts';

function flawsOf(content: Content, board: Board, unit: Unit): (string | false)[] {
  const { id, seat, kind, start } = content.profiles[unit.slot]!;
  const transport = findUnit(board, unit.aboard);
  // One that is about to leave a transport still stands on it.
  const settled = board.units.filter((other) => other.id !== board.moving?.unit);
  const refusal =
    unit.aboard === null && settled.includes(unit) && standingRefusal(content, settled, unit, unit);
  return [
    (unit.id !== id || unit.seat !== seat || unit.width !== start.width || unit.depth !== start.depth) &&
      'is not the unit in its place in the scenario',
    (unit.men < 1 || unit.men > kind.men) && `has ${unit.men} men`,
    unit.pins >= kind.morale && `has ${unit.pins} pins and is still in play`,
    unit.immobilised && !kind.vehicle && 'is immobilised, and is no vehicle',
    unit.aboard !== null &&
      !(
        transport?.seat === seat &&
        transport.x === unit.x &&
        transport.y === unit.y &&
        hasSeatsFor(content, board, transport, unit)
      ) &&
      'is aboard no transport with room for it',
    refusal ? `cannot stand where it does: ${refusal.reason}` : false,
  ];
}

export function invariants(content: Content, board: Board): string[] {
  const slots = [...board.units, ...board.lost].map(({ slot }) => slot).sort((a, b) => a - b);
  if (slots.join() !== [...content.profiles.keys()].join())
    return ['The units in play and those lost are not the scenario’s units.'];
  const flaws = [
    ...board.units.flatMap((unit) =>
      flawsOf(content, board, unit).map((flaw) => flaw && `${unit.id} ${flaw}.`),
    ),
    board.units.some((unit, index) => index > 0 && unit.slot < board.units[index - 1]!.slot) &&
      'The units are out of order.',
    bagOf(board).some((dice) => dice < 0) && 'A die is in hand with no unit to take it.',
    board.moving !== null && !findUnit(board, board.moving.unit) && 'A unit that is not in play is moving.',
  ];
  return flaws.filter((flaw) => flaw !== false);
}
