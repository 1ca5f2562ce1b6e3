import { SEATS } from '../../engine/seats.ts';
import { overlapping } from '../../field/body.ts';
import { onTable } from '../../field/terrain.ts';
import type { Content } from './pack/content.ts';
import { footprintOf } from './formations.ts';
import { findUnit, type Board, type State, type Unit } from './state.ts';

function flawsOf(content: Content, board: Board, unit: Unit): (string | false)[] {
  const { id, seat, kind } = content.profiles[unit.slot]!;
  const { width, depth, round } = footprintOf(kind.entry, unit.formation, unit.bases);
  const under = board.units.find((other) => other !== unit && overlapping(other, unit));
  return [
    (unit.id !== id || unit.seat !== seat || unit.round !== round || round === board.units.includes(unit)) &&
      'is not the unit in its place in the scenario',
    (unit.width !== width || unit.depth !== depth) && 'does not cover the ground that its bases do',
    !kind.commander && unit.bases > kind.entry.bases && `has ${unit.bases} bases`,
    unit.wounds >= content.settings.baseWounds && `has ${unit.wounds} loss markers`,
    unit.nerve === 'fleeing' && unit.order !== null && 'flees under an order',
    !onTable(content.field, unit) && 'is off the table',
    under !== undefined && !round && `stands on ${under.id}`,
  ];
}

function sameIds(one: readonly string[], other: readonly string[]): boolean {
  return one.toSorted().join() === other.toSorted().join();
}

export function invariants(content: Content, { board, secrets }: State): string[] {
  const { profiles } = content;
  const pieces = [...board.units, ...board.commanders];
  const accounted = [
    ...[...pieces, ...board.lost].map(({ slot }) => profiles[slot]?.id ?? ''),
    ...board.awaited,
  ];
  if (
    !sameIds(
      accounted,
      profiles.map(({ id }) => id),
    )
  )
    return ['The units in play, awaited and lost are not the scenario’s units.'];
  const flaws = [
    ...pieces.flatMap((unit) => flawsOf(content, board, unit).map((flaw) => flaw && `${unit.id} ${flaw}.`)),
    ...SEATS.flatMap((seat) => [
      !sameIds(
        secrets[seat].orders.map(({ unit }) => unit),
        pieces.filter((unit) => unit.seat === seat && unit.order === 'faceDown').map(({ id }) => id),
      ) && 'The secret orders are not those that lie face down.',
      !sameIds(
        secrets[seat].lairs.map(({ piece }) => piece),
        profiles
          .filter((profile) => profile.seat === seat && board.awaited.includes(profile.id))
          .map(({ id }) => id),
      ) && 'The hiding places are not those of the awaited units.',
    ]),
    board.clashes.some(
      ({ attacker, defender }) => !findUnit(board, attacker) || !findUnit(board, defender),
    ) && 'A unit that is not in play is in melee.',
    board.phase === 'reorganisation' && board.clashes.length > 0 && 'A melee has outlasted the combat phase.',
  ];
  return flaws.filter((flaw) => flaw !== false);
}
