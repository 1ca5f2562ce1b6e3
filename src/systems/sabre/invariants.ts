import { SEATS, type Seat } from '../../engine/seats.ts';
import { overlapping } from '../../field/body.ts';
import { onTable } from '../../field/terrain.ts';
import { footprintOf } from './formations.ts';
import type { Content } from './pack/content.ts';
import { findUnit, type Board, type State, type Unit } from './state.ts';

function sameIds(one: readonly string[], other: readonly string[]): boolean {
  return one.toSorted().join() === other.toSorted().join();
}

function* unitFlaws(content: Content, board: Board, unit: Unit): Generator<string> {
  const { id, seat, kind } = content.profiles[unit.slot]!;
  const { width, depth, round } = footprintOf(kind.entry, unit.formation, unit.bases);
  if (unit.id !== id || unit.seat !== seat || unit.round !== round || round === board.units.includes(unit))
    yield `${unit.id} is not the unit in its place in the scenario.`;
  if (unit.width !== width || unit.depth !== depth)
    yield `${unit.id} does not cover the ground that its bases do.`;
  if (!kind.commander && unit.bases > kind.entry.bases) yield `${unit.id} has ${unit.bases} bases.`;
  if (unit.wounds >= content.settings.baseWounds) yield `${unit.id} has ${unit.wounds} loss markers.`;
  if (unit.nerve === 'fleeing' && unit.order !== null) yield `${unit.id} flees under an order.`;
  if (!onTable(content.field, unit)) yield `${unit.id} is off the table.`;
  const under = board.units.find((other) => other !== unit && overlapping(other, unit));
  if (under && !round) yield `${unit.id} stands on ${under.id}.`;
}

function* secretFlaws({ profiles }: Content, { board, secrets }: State, seat: Seat): Generator<string> {
  const orders = secrets[seat].orders.map(({ unit }) => unit);
  const lairs = secrets[seat].lairs.map(({ piece }) => piece);
  const own = (pieces: readonly { id: string; seat: Seat }[]): string[] =>
    pieces.filter((piece) => piece.seat === seat).map(({ id }) => id);
  const faceDown = [...board.units, ...board.commanders].filter(({ order }) => order === 'faceDown');
  const awaited = profiles.filter(({ id }) => board.awaited.includes(id));
  if (!sameIds(orders, own(faceDown))) yield 'The secret orders are not those that lie face down.';
  if (!sameIds(lairs, own(awaited))) yield 'The hiding places are not those of the awaited units.';
}

function* meleeFlaws(board: Board): Generator<string> {
  if (
    board.clashes.some(({ attacker, defender }) => !findUnit(board, attacker) || !findUnit(board, defender))
  )
    yield 'A unit that is not in play is in melee.';
  if (board.phase === 'reorganisation' && board.clashes.length > 0)
    yield 'A melee has outlasted the combat phase.';
}

/** Units are conserved, each has room to stand, and the secrets are those that the table shows there to be. */
export function invariants(content: Content, state: State): string[] {
  const { board } = state;
  const ids = content.profiles.map(({ id }) => id);
  const pieces = [...board.units, ...board.commanders];
  const seen = [...pieces, ...board.lost].map(({ slot }) => ids[slot] ?? '');
  if (!sameIds([...seen, ...board.awaited], ids))
    return ['The units in play, awaited and lost are not the scenario’s units.'];
  return [
    ...pieces.flatMap((unit) => [...unitFlaws(content, board, unit)]),
    ...SEATS.flatMap((seat) => [...secretFlaws(content, state, seat)]),
    ...meleeFlaws(board),
  ];
}
