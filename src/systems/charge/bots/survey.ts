import type { Seat } from '../../../engine/seats.ts';
import { gapToPoint } from '../../../field/body.ts';
import { drawOf } from '../activation/bag.ts';
import { profileOf, type Content } from '../pack/content.ts';
import type { Board, Unit } from '../state.ts';
import { rangeOf, reachOf } from '../troops.ts';

/** What a study may change in a captain. */
export interface Habits {
  holdsAttacks: boolean;
  /** Its guard stays back until the army is in trouble. */
  sparesGuard: boolean;
}

/** One side's reading of the table, for one decision. */
export interface Survey {
  content: Content;
  board: Board;
  seat: Seat;
  enemies: Unit[];
  habits: Habits;
}

export function surveyOf(content: Content, board: Board, seat: Seat, habits: Habits): Survey {
  return { content, board, seat, habits, enemies: board.units.filter((unit) => unit.seat !== seat) };
}

/** About the gap between two units, for a fraction of the work. */
export function roughGap(unit: Unit, other: Unit): number {
  return gapToPoint(other, unit) - unit.depth / 2;
}

/** Too far from the enemy for one move to bring it within a charge. */
export function isMarching({ content }: Survey, unit: Unit, nearest: Unit): boolean {
  return roughGap(unit, nearest) > Math.max(2 * reachOf(content, unit), rangeOf(content, unit));
}

/** The dice that a unit would attack with, if it were activated next. */
export function diceFor(content: Content, board: Board, unit: Unit): number {
  return board.command.system === 'bag' ? drawOf(content, board, unit) : profileOf(content, unit).entry.value;
}
