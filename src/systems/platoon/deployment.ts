import { idsOf, placingRefusal } from '../../engine/pieces.ts';
import type { Placement } from '../../engine/questions.ts';
import type { Refusal } from '../../engine/refusal.ts';
import type { Seat } from '../../engine/seats.ts';
import type { Content, Profile } from './pack/content.ts';
import { noRun } from './dice.ts';
import { relocate, standingRefusal } from './movement.ts';
import { findUnit, type Board, type Umpire, type Unit } from './state.ts';

function mustered({ profiles }: Content, { id, slot, seat, kind, start, posting }: Profile): Unit {
  const transport = profiles.find((other) => other.id === posting.aboard);
  const { x, y, facing } = transport?.start ?? start;
  const { width, depth, round } = start;
  return {
    id,
    slot,
    seat,
    x,
    y,
    facing,
    width,
    depth,
    round,
    men: kind.men,
    pins: 0,
    order: null,
    immobilised: false,
    aboard: transport?.id ?? null,
    ranging: null,
    traverse: 0,
  };
}

export function startBoard(content: Content): Board {
  const units = content.profiles.map((profile) => mustered(content, profile));
  return { turn: 0, units, lost: [], drawn: null, run: noRun(), active: null, moving: null, aimed: null };
}

/** P1: each side in turn may rearrange its force. */
export function deploy(umpire: Umpire, { seat }: { seat: Seat }): void {
  const { content, state: board } = umpire;
  const zone = content.zones[seat];
  if (zone && content.settings.rearrange) {
    const side = content.sides[seat]!;
    const pieces = idsOf(board.units.filter((unit) => unit.seat === seat && unit.aboard === null));
    for (const placement of umpire.ask({ kind: 'place', key: 'deploy', side, rule: 'P1', pieces, zone }))
      relocate(board, findUnit(board, placement.piece)!, placement);
    umpire.tell({ type: 'deploys', side });
  }
  umpire.schedule(seat === 0 ? { name: 'deploy', seat: 1 } : { name: 'newTurn' });
}

export function deploymentRefusal(
  content: Content,
  board: Board,
  placements: readonly Placement[],
): Refusal | null {
  return placingRefusal(board.units, placements, (unit, units) =>
    standingRefusal(content, units, unit, unit),
  );
}
