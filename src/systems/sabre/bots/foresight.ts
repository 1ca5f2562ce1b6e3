import type { Candidate, Foresight } from '../../../bots/foresight.ts';
import type { MoveAnswer } from '../../../engine/questions.ts';
import { otherSeat, type Seat } from '../../../engine/seats.ts';
import { cheapestCost } from '../command.ts';
import { seatOf, type Content } from '../pack/content.ts';
import { findPiece, type Board, type Sabre, type View } from '../state.ts';
import { ORDERS } from '../terms.ts';
import { lossesOf, objectivesHeld } from '../victory.ts';
import { ownOrder } from '../view.ts';
import { affordableGifts, wishList, type Wish } from './budget.ts';
import { manoeuvresOf } from './appraisal.ts';
import { orderWorths } from './orders.ts';
import { Position } from './position.ts';
import { prospectsOf } from './prospects.ts';
import { woundWorth, worthOf } from './worth.ts';

const CANDIDATES = 4;
/** Of what a unit is worth, the share that disorder takes. */
const DISORDER = 0.15;
/** Of a wound's worth, the share that a loss marker keeps, since it may yet be removed. */
const MARKER = 0.8;
/** A move that the captain rates so far below its best is not worth the playouts. */
const HOPELESS = 10;

function standingOf(content: Content, board: Board, seat: Seat): number {
  const { turns, objectiveScore } = content.settings;
  let standing =
    (objectivesHeld(content, board, seat) * objectiveScore) / (2 + (turns - board.turn) / 2) -
    lossesOf(content, board, seat);
  const prospects = prospectsOf(content);
  for (const unit of board.units) {
    if (unit.seat !== seat) continue;
    standing -=
      unit.wounds * woundWorth(content, unit) * MARKER +
      (unit.nerve === 'steady' ? 0 : DISORDER * worthOf(content, unit));
    if (unit.nerve === 'fleeing') continue;
    const position = new Position(prospects, board, unit);
    // The enemy's standing counts the same charges and shots from the other side.
    standing += position.tension(unit) / 2 - position.pull(unit);
  }
  return standing;
}

function leadOf(content: Content, board: Board, side: string): number {
  const seat = seatOf(content, side);
  return standingOf(content, board, seat) - standingOf(content, board, otherSeat(seat));
}

/** The captain's orders, and the same with one unit given the order that it nearly got. */
function otherOrders(content: Content, view: View, seat: Seat): Candidate[] {
  const { board, secrets } = view;
  const prospects = prospectsOf(content);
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
    if (question.kind === 'move') {
      const choices = manoeuvresOf(content, view, findPiece(view.board, question.piece)!).slice(
        0,
        CANDIDATES,
      );
      return choices.filter(
        ({ score, answer }) =>
          choices[0]!.score - score < HOPELESS || (answer as MoveAnswer).action === 'charge',
      );
    }
    if (question.kind === 'assign') return otherOrders(content, view, seatOf(content, question.side));
    const weighed = question.kind === 'one' && (question.key === 'lead' || question.key === 'counter');
    return weighed ? question.options.map((answer) => ({ answer, score: 0 })) : [];
  },
  // A battle is judged once the turn's combat has been fought.
  judgement: { lead: (content, { board }, side) => leadOf(content, board, side), telling: 70, horizon: 1 },
};
