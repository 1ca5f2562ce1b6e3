import { placingRefusal } from '../../engine/pieces.ts';
import type { Placement } from '../../engine/questions.ts';
import type { Refusal } from '../../engine/refusal.ts';
import type { Seat } from '../../engine/seats.ts';
import { refresh } from './activation.ts';
import type { Content, Profile } from './pack/content.ts';
import { groundRefusal, overlaps } from './movement.ts';
import { refuse } from './refusals.ts';
import { holdBack } from './reserves.ts';
import { figuresOf, findFigure, type Board, type Figure, type Umpire, type Unit } from './state.ts';

function mustered({ id, slot, seat, ids, starts }: Profile): Unit {
  const figures = starts.map(({ x, y, facing, width, depth, round }, place): Figure => ({
    id: ids[place]!,
    slot,
    place,
    x,
    y,
    facing,
    width,
    depth,
    round,
    moves: 0,
    actions: 0,
    mayCast: false,
    moved: false,
    reserved: 0,
    alert: false,
    reserve: 0,
    readied: 0,
    charged: 0,
    suppression: 0,
  }));
  return { id, slot, seat, figures, led: true, activated: false };
}

export function startBoard(content: Content): Board {
  const units = content.profiles.map(mustered);
  return {
    turn: 0,
    units,
    lost: [],
    ground: [0, 0],
    next: 0,
    active: null,
    order: null,
    offered: [],
    reacted: [],
    stirred: false,
    reactions: [],
    darkness: [],
    links: [],
  };
}

/** F2: each side in turn may rearrange its force. A scenario may have some units start with their activation behind them. */
export function deploy(umpire: Umpire, { seat }: { seat: Seat }): void {
  const { content, state: board } = umpire;
  const zone = content.zones[seat];
  const units = board.units.filter((unit) => unit.seat === seat);
  if (zone && content.settings.rearrange) {
    const side = content.sides[seat]!;
    const ranks = units.map(({ figures }) => figures.map(({ id }) => id));
    for (const { piece, ...pose } of umpire.ask({
      kind: 'place',
      key: 'deploy',
      side,
      rule: 'F2',
      pieces: ranks.flat(),
      groups: ranks,
      zone,
    }))
      Object.assign(findFigure(board, piece)!, pose);
    umpire.tell({ type: 'deploys', side });
  }
  for (const unit of units) {
    const { starts } = content.profiles[unit.slot]!.posting;
    if (starts === undefined) continue;
    unit.activated = true;
    for (const figure of unit.figures) refresh(content, figure);
    holdBack(umpire, unit, unit.figures, starts === 'alert');
  }
  umpire.schedule(seat === 0 ? { name: 'deploy', seat: 1 } : { name: 'newTurn' });
}

/** Why a figure cannot stand where it does, however it came there. */
export function standingRefusal(
  content: Content,
  figures: readonly Figure[],
  figure: Figure,
): Refusal | null {
  const under = figures.find((other) => other !== figure && overlaps(other, figure));
  return groundRefusal(content, figure) ?? (under ? refuse('occupied', 'F2', { piece: under.id }) : null);
}

export function deploymentRefusal(
  content: Content,
  board: Board,
  placements: readonly Placement[],
): Refusal | null {
  return placingRefusal(figuresOf(board), placements, (figure, all) => standingRefusal(content, all, figure));
}
