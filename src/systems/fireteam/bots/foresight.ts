import { bestFew } from '../../../bots/best.ts';
import type { Foresight } from '../../../bots/foresight.ts';
import { otherSeat, type Seat } from '../../../engine/seats.ts';
import { seatOf, type Content } from '../pack/content.ts';
import { headOf, unitOf, type Board, type Fireteam } from '../state.ts';
import { objectivesHeld, scoreOf } from '../victory.ts';
import { turnsLeft } from './appraisal.ts';
import { ordersFor } from './orders.ts';
import { unitsToChoose, urgencyOf } from './urgency.ts';

const CANDIDATES = 4;
/** Urgency is on a larger scale than the scores of orders. */
const URGENCY = 0.05;
/** While turns remain, a figure that is killed also kills nothing more. */
const SNOWBALL = 0.2;

function strengthOf(content: Content, board: Board, seat: Seat): number {
  const later = Math.min(3, turnsLeft(content, board));
  const slain = scoreOf(content, board, seat) - board.ground[seat];
  const held = objectivesHeld(content, board, seat) * content.settings.objectiveScore;
  return slain * (1 + SNOWBALL * later) + board.ground[seat] + held * (0.8 + 0.3 * later);
}

export const foresight: Foresight<Fireteam> = {
  candidates(question, desk) {
    const { content } = desk;
    const board = desk.view();
    if (question.key === 'order')
      return ordersFor(content, board, unitOf(board, question.piece!)!, CANDIDATES);
    if (question.key !== 'choose') return [];
    const units = unitsToChoose(board).map((unit) => ({
      answer: headOf(unit).id,
      score: URGENCY * urgencyOf(content, board, unit),
    }));
    return bestFew(units, CANDIDATES, ({ score }) => score);
  },
  judgement: {
    lead(content, board, side) {
      const seat = seatOf(content, side);
      return strengthOf(content, board, seat) - strengthOf(content, board, otherSeat(seat));
    },
    telling: 90,
    clock: (_, { turn, units }) =>
      turn + units.filter(({ activated }) => activated).length / (units.length + 1),
    horizon: 1,
  },
};
