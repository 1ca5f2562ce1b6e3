import { isCrowd, surroundings } from '../../../bots/crowd.ts';
import { squaredBetween } from '../../../field/range.ts';
import { paceOf } from '../movement.ts';
import type { Content } from '../pack/content.ts';
import type { Board, Unit } from '../state.ts';

/** In a crowd, it minds so many of the nearest. */
const ENEMIES = 20;

/** The board as far as it bears on one unit: all of it, unless it is crowded. */
export function boardAround(content: Content, board: Board, unit: Unit): Board {
  if (!isCrowd(board.units)) return board;
  const units = surroundings(board.units, {
    squaredTo: (other) => squaredBetween(unit, other),
    isEnemy: ({ seat, aboard }) => seat !== unit.seat && aboard === null,
    enemies: ENEMIES,
    reach: paceOf(content, unit, 'run') + 2 * unit.depth,
  });
  return { ...board, units };
}
