import { figureId } from '../../contract/single-figures.ts';
import { openRollOff } from '../../engine/contests.ts';
import { idsOf, placingRefusal } from '../../engine/pieces.ts';
import type { Placement } from '../../engine/questions.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { otherSeat, SEATS, type Seat } from '../../engine/seats.ts';
import { SIDES } from './dice.ts';
import { profileNamed, type Content } from './pack/content.ts';
import { standingRefusal } from './movement.ts';
import { findFigure, newFigure, type Board, type Umpire } from './state.ts';

export function startBoard(content: Content): Board {
  const figures = SEATS.flatMap((seat) =>
    content.musters[seat]!.map(({ figure, number, body }) =>
      newFigure(figureId(content.sides[seat]!, figure, number), profileNamed(content, figure), seat, body!),
    ),
  );
  return { turn: 0, first: 0, playing: 0, phase: 'command', active: null, tries: 0, figures, lost: [] };
}

/** M1: whoever plays first also takes up position first. */
export function rollOff(umpire: Umpire): void {
  const { content, state: board } = umpire;
  const { firstPlayer, rearrange } = content.settings;
  const seat =
    firstPlayer === 'rolled' ? openRollOff(umpire, 'rollOff', SIDES) : firstPlayer === 'first' ? 0 : 1;
  board.first = board.playing = seat;
  umpire.tell({ type: 'goesFirst', side: content.sides[seat]! });
  umpire.schedule({ name: 'command' });
  if (!rearrange) return;
  umpire.schedule({ name: 'deploy', seat: otherSeat(seat) });
  umpire.schedule({ name: 'deploy', seat });
}

export function deploy(umpire: Umpire, { seat }: { seat: Seat }): void {
  const { content, state: board } = umpire;
  const side = content.sides[seat]!;
  const pieces = idsOf(board.figures.filter((figure) => figure.seat === seat));
  const placements = umpire.ask({
    kind: 'place',
    key: 'deploy',
    side,
    rule: 'M1',
    pieces,
    zone: content.zones[seat]!,
  });
  for (const { piece, x, y } of placements) Object.assign(findFigure(board, piece)!, { x, y });
  if (placements.length > 0) umpire.tell({ type: 'deploys', side });
}

export function deploymentRefusal(
  content: Content,
  board: Board,
  placements: readonly Placement[],
): Refusal | null {
  return placingRefusal(board.figures, placements, (figure, figures) =>
    standingRefusal(content, { ...board, figures }, figure, figure),
  );
}
