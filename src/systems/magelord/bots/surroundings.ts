import { isCrowd, surroundings } from '../../../bots/crowd.ts';
import { squaredBetween } from '../../../field/range.ts';
import { allowanceOf } from '../movement.ts';
import { profileOf, type Content } from '../pack/content.ts';
import { mageOf, type Board, type Figure } from '../state.ts';

/** In a crowd, it minds so many of the nearest. */
const ENEMIES = 8;

/** The board as far as it bears on one figure: all of it, unless it is crowded. */
export function boardAround(content: Content, board: Board, figure: Figure): Board {
  if (!isCrowd(board.figures)) return board;
  const mage = mageOf(content, board, figure.seat);
  const figures = surroundings(board.figures, {
    squaredTo: (other) => squaredBetween(figure, other),
    isEnemy: ({ seat }) => seat !== figure.seat,
    enemies: ENEMIES,
    reach: allowanceOf(content, figure, 'run') + 2 * figure.width,
    matters: (other) => other === mage || (other.seat === figure.seat && profileOf(content, other).commander),
  });
  return { ...board, figures };
}
