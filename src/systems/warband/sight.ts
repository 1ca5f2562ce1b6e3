import type { Refusal } from '../../engine/refusal.ts';
import { gapToSegment } from '../../field/body.ts';
import { borders, holds, sightBlocker } from '../../field/terrain.ts';
import { fieldNow, woodAt } from './ground.ts';
import type { Content } from './pack/content.ts';
import { refuse } from './questions.ts';
import type { Board, Figure } from './state.ts';

function screened(board: Board, from: Figure, to: Figure): boolean {
  return board.figures.some(
    (other) =>
      other.id !== from.id && other.id !== to.id && !other.fallen && gapToSegment(other, from, to) < 0,
  );
}

/** W7: sight runs from centre to centre. */
export function sightRefusal(content: Content, board: Board, from: Figure, to: Figure): Refusal | null {
  const hidden =
    sightBlocker(fieldNow(content, board), from, to) ||
    (content.settings.figuresBlockSight && screened(board, from, to));
  return hidden ? refuse('noSight', 'W7') : null;
}

/** W7: shooting into a wood needs contact with its edge, or a place inside. */
export function woodRefusal(content: Content, board: Board, shooter: Figure, target: Figure): Refusal | null {
  const wood = woodAt(fieldNow(content, board), target);
  return wood && !holds(wood, shooter) && !borders(wood, shooter) ? refuse('woodEdge', 'W7') : null;
}
