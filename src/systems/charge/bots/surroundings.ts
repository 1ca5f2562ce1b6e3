import { isCrowd, surroundings } from '../../../bots/crowd.ts';
import { squaredBetween } from '../../../field/range.ts';
import type { Content } from '../pack/content.ts';
import type { Board, Unit } from '../state.ts';
import { reachOf } from '../troops.ts';
import { surveyOf, type Survey } from './survey.ts';

/** In a crowd, it minds so many of the nearest. */
const ENEMIES = 6;

/** The board as far as it bears on one unit: all of it, unless it is crowded. */
function boardAround(content: Content, board: Board, unit: Unit): Board {
  if (!isCrowd(board.units)) return board;
  const units = surroundings(board.units, {
    squaredTo: (other) => squaredBetween(unit, other),
    isEnemy: ({ seat }) => seat !== unit.seat,
    enemies: ENEMIES,
    reach: 2 * (reachOf(content, unit) + unit.width),
  });
  return { ...board, units };
}

export function surveyAround(survey: Survey, unit: Unit): Survey {
  const { content, seat, habits } = survey;
  const board = boardAround(content, survey.board, unit);
  return board === survey.board ? survey : surveyOf(content, board, seat, habits);
}
