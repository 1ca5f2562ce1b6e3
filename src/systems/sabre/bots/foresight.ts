import type { Candidate, Foresight } from '../../../bots/foresight.ts';
import { otherSeat, type Seat } from '../../../engine/seats.ts';
import { cheapestCost } from '../command.ts';
import { seatOf, type Content } from '../content.ts';
import { findPiece, type Board, type Sabre, type View } from '../state.ts';
import { ORDERS } from '../terms.ts';
import { lossesOf, objectivesHeld } from '../victory.ts';
import { ownOrder } from '../view.ts';
import { affordableGifts, orderWorths, wishList, type Wish } from './budget.ts';
import { manoeuvresOf } from './manoeuvres.ts';
import { Prospects } from './prospects.ts';
import { woundWorth, worthOf } from './worth.ts';

const CANDIDATES = 4;
/** Of what a unit is worth, the share that disorder takes. */
const DISORDER = 0.1;

function standingOf(content: Content, board: Board, seat: Seat): number {
  const { turns, objectiveScore } = content.settings;
  let standing =
    (objectivesHeld(content, board, seat) * objectiveScore) / (2 + (turns - board.turn) / 2) -
    lossesOf(content, board, seat);
  for (const unit of board.units)
    if (unit.seat === seat)
      standing -=
        unit.wounds * woundWorth(content, unit) * 0.7 +
        (unit.nerve === 'steady' ? 0 : DISORDER * worthOf(content, unit));
  return standing;
}

export function leadOf(content: Content, board: Board, side: string): number {
  const seat = seatOf(content, side);
  return standingOf(content, board, seat) - standingOf(content, board, otherSeat(seat));
}

/** The captain's orders, and the same with one unit given the order that it nearly got. */
function otherOrders(content: Content, view: View, seat: Seat): Candidate[] {
  const { board, secrets } = view;
  const prospects = new Prospects(content);
  const wishes = wishList(content, view, seat);
  const giftsOf = (list: readonly Wish[]): Candidate['answer'] => affordableGifts(content, board, seat, list);
  const others = board.units
    .filter(
      (unit) =>
        unit.seat === seat && unit.nerve !== 'fleeing' && cheapestCost(content, board, unit) < Infinity,
    )
    .map((unit) => {
      const worths = orderWorths(prospects, board, unit);
      const [first, second] = ORDERS.toSorted((a, b) => worths[b] - worths[a]);
      const rest = wishes.filter(({ gift }) => gift.piece !== unit.id);
      const wish = { gift: { thing: second!, piece: unit.id }, gain: 0, cost: 0 };
      return {
        list: second === ownOrder(secrets, unit) ? rest : [wish, ...rest],
        score: worths[second!] - worths[first!],
      };
    })
    .sort((a, b) => b.score - a.score)
    .slice(0, CANDIDATES);
  return [{ list: wishes, score: 0 }, ...others].map(({ list, score }) => ({ answer: giftsOf(list), score }));
}

export const foresight: Foresight<Sabre> = {
  candidates(question, desk) {
    const { content } = desk;
    const view = desk.view();
    if (question.kind === 'move')
      return manoeuvresOf(content, view, findPiece(view.board, question.piece)!).slice(0, CANDIDATES);
    if (question.kind === 'assign') return otherOrders(content, view, seatOf(content, question.side));
    const weighed = question.kind === 'one' && (question.key === 'lead' || question.key === 'counter');
    return weighed ? question.options.map((answer) => ({ answer, score: 0 })) : [];
  },
  // A move shows its worth only in the charges of the next turn.
  judgement: { lead: (content, { board }, side) => leadOf(content, board, side), telling: 70, horizon: 2 },
};
