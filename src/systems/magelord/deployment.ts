import { figureId } from '../../contract/single-figures.ts';
import type { Placement } from '../../engine/questions.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { otherSeat, SEATS, type Seat } from '../../engine/seats.ts';
import { profileNamed, type Content } from './pack/content.ts';
import { rollDie } from './dice.ts';
import { standingRefusal } from './movement.ts';
import { findFigure, idsOf, newFigure, supposed, type Board, type Umpire } from './state.ts';

export function startBoard(content: Content): Board {
  const figures = SEATS.flatMap((seat) =>
    content.musters[seat]!.map(({ figure, number, body }) =>
      newFigure(figureId(content.sides[seat]!, figure, number), profileNamed(content, figure), seat, body!),
    ),
  );
  return { turn: 0, first: 0, playing: 0, phase: 'command', active: null, tries: 0, figures, lost: [] };
}

function higherRoller(umpire: Umpire): Seat {
  for (;;) {
    const [first, second] = umpire.content.sides.map((side) => {
      const face = rollDie(umpire.chance(side, 'rollOff'));
      umpire.tell({ type: 'rollsOff', side, face });
      return face;
    }) as [number, number];
    if (first !== second) return first > second ? 0 : 1;
  }
}

/** M1: whoever plays first also takes up position first. */
export function rollOff(umpire: Umpire): void {
  const { content, state: board } = umpire;
  const { firstPlayer, rearrange } = content.settings;
  const seat = firstPlayer === 'rolled' ? higherRoller(umpire) : firstPlayer === 'first' ? 0 : 1;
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
  if (placements.length === 0) return null;
  const figures = board.figures.map((figure) =>
    supposed(figure, placements.find(({ piece }) => piece === figure.id) ?? figure),
  );
  const placed = { ...board, figures };
  for (const { piece } of placements) {
    const figure = findFigure(placed, piece)!;
    const refusal = standingRefusal(content, placed, figure, figure);
    if (refusal) return { piece, ...refusal };
  }
  return null;
}
