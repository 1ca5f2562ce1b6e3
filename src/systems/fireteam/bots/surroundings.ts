import { isCrowd, surroundings } from '../../../bots/crowd.ts';
import { squaredBetween } from '../../../field/range.ts';
import type { Content } from '../pack/content.ts';
import { headOf, type Board, type Unit } from '../state.ts';
import { paceOf } from './rivals.ts';

/** In a crowd, it minds so many of the nearest. */
const ENEMIES = 6;

/** The board as far as it bears on one unit: all of it, unless it is crowded. */
export function boardAround(content: Content, board: Board, unit: Unit): Board {
  if (!isCrowd(board.units)) return board;
  const units = surroundings(board.units, {
    squaredTo: (other) => squaredBetween(headOf(unit), headOf(other)),
    isEnemy: ({ seat }) => seat !== unit.seat,
    enemies: ENEMIES,
    reach: paceOf(content, unit, true) + content.kinds[unit.slot]!.controlRadius,
    matters: ({ slot }) => board.links.some(({ caster }) => caster === slot),
  });
  return { ...board, units };
}
