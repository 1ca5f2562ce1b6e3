import { bestFew } from '../../../bots/best.ts';
import type { Foresight } from '../../../bots/foresight.ts';
import { otherSeat, type Seat } from '../../../engine/seats.ts';
import { seatOf, type Content } from '../pack/content.ts';
import { findUnit, type Board, type Platoon } from '../state.ts';
import { objectivesHeld } from '../victory.ts';
import { Appraisal } from './appraisal.ts';
import { decide } from './captain.ts';
import { goalOf, pullOf, turnsLeft } from './goals.ts';
import { CAPTAINS_TEMPER, GENERALS_TEMPER } from './temper.ts';
import { pinWorth, worthOf } from './worth.ts';

const CANDIDATES = 4;
/** Half a turn of dice drowns the gap between two good orders, so it takes many playouts to overrule their scores. */
const TRUST = 40;

/** What a side has left to fight with, and the ground that it holds or is on its way to. */
function strengthOf(content: Content, board: Board, seat: Seat): number {
  const future = Math.min(1, turnsLeft(content, board) / 2);
  let strength = (1 - future / 2) * objectivesHeld(content, board, seat) * content.settings.objectiveScore;
  for (const unit of board.units) {
    if (unit.seat !== seat) continue;
    const { cost } = content.kinds[unit.slot]!.entry;
    const fit = worthOf(content, unit) - unit.pins * pinWorth(content, unit);
    strength +=
      future * (fit + pullOf(goalOf(content, board, unit, CAPTAINS_TEMPER), unit) / 2) + (1 - future) * cost;
  }
  for (const profile of content.profiles) if (profile.seat === seat) strength -= profile.kind.entry.cost;
  return strength;
}

function leadOf(content: Content, board: Board, side: string): number {
  const seat = seatOf(content, side);
  return strengthOf(content, board, seat) - strengthOf(content, board, otherSeat(seat));
}

export const foresight: Foresight<Platoon> = {
  candidates(question, desk) {
    const { content } = desk;
    const board = desk.view();
    if (question.kind !== 'move')
      return [{ answer: decide(content, board, question, GENERALS_TEMPER), score: 0 }];
    const { choices } = new Appraisal(content, board, findUnit(board, question.piece)!, GENERALS_TEMPER);
    return bestFew(choices, CANDIDATES, ({ score }) => score);
  },
  trust: TRUST,
  judgement: {
    lead: leadOf,
    telling: 150,
    clock: (_, { turn, units }) => turn + units.filter(({ order }) => order !== null).length / units.length,
  },
};
