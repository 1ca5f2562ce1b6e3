import { best } from '../../../bots/best.ts';
import type { Seat } from '../../../engine/seats.ts';
import {
  cheapestCost,
  commandBar,
  commandersOf,
  costFrom,
  paying,
  pursesAfter,
  type Gift,
} from '../command.ts';
import type { Content } from '../pack/content.ts';
import { SIDES } from '../dice.ts';
import { findPiece, type Board, type Unit, type View } from '../state.ts';
import { ORDERS, type Command } from '../terms.ts';
import { moraleOf } from '../troops.ts';
import { ownOrder } from '../view.ts';
import { orderWorths, TRIFLE } from './orders.ts';
import { prospectsOf, type Prospects } from './prospects.ts';
import { TEMPER } from './temper.ts';
import { worthOf, woundWorth } from './worth.ts';

/** A point is passed between commanders only for the first few wishes that cannot be paid for otherwise. */
const TRANSFERS_TRIED = 2;

/** One use for a command point. */
export interface Wish {
  gift: Gift;
  gain: number;
  cost: number;
}

function wishesOf(prospects: Prospects, { board, secrets }: View, unit: Unit, cost: number): Wish[] {
  const { content } = prospects;
  const wish = (thing: Command, gain: number): Wish => ({ gift: { thing, piece: unit.id }, gain, cost });
  const { rallyPenalty, reorganisePenalty } = content.settings;
  const odds = moraleOf(content, unit, unit.nerve === 'fleeing' ? rallyPenalty : reorganisePenalty) / SIDES;
  if (unit.nerve === 'fleeing')
    return unit.tended ? [] : [wish('rally', TEMPER.rally * odds * worthOf(content, unit))];
  const worths = orderWorths(prospects, board, unit);
  const [now, wanted] = [ownOrder(secrets, unit), best(ORDERS, (order) => worths[order])!];
  const mending =
    unit.wounds * odds * woundWorth(content, unit) * TEMPER.mending +
    (unit.nerve === 'disordered' ? TEMPER.steadiness : 0);
  return [
    wish(wanted, worths[wanted] - (now === null ? -1 : worths[now])),
    ...(commandBar(unit, 'reorganise') ? [] : [wish('reorganise', mending)]),
  ];
}

/** Every worthwhile use of a side's points, the best value first. */
export function wishList(content: Content, view: View, seat: Seat): Wish[] {
  const prospects = prospectsOf(content);
  const wishes: Wish[] = [];
  for (const unit of view.board.units) {
    const cost = unit.seat === seat ? cheapestCost(content, view.board, unit) : Infinity;
    if (cost < Infinity) wishes.push(...wishesOf(prospects, view, unit, cost));
  }
  return wishes.filter(({ gain }) => gain > TRIFLE).sort((a, b) => b.gain / b.cost - a.gain / a.cost);
}

/**
 * The wishes that the commanders can pay for, passing a point between them if that is the only way. A unit that is both
 * to reorganise and to take an order reorganises now, and points are kept for the order that follows.
 */
export function affordableGifts(content: Content, board: Board, seat: Seat, wishes: readonly Wish[]): Gift[] {
  const commanders = commandersOf(board, seat);
  let gifts: Gift[] = [];
  let purses = pursesAfter(content, board, seat, gifts);
  let transfers = TRANSFERS_TRIED;
  for (const { gift } of wishes) {
    const unit = findPiece(board, gift.piece)!;
    let tried = [...gifts, gift];
    let left = paying(content, commanders, purses, unit);
    if (left.length === 0 && transfers-- > 0) {
      const { id } = best(commanders, (commander) => -costFrom(content, commander, unit))!;
      if (gifts.some(({ piece }) => piece === id)) continue;
      tried = [...gifts, { thing: 'transfer', piece: id }, gift];
      left = pursesAfter(content, board, seat, tried);
    }
    if (left.length > 0) [gifts, purses] = [tried, left];
  }
  return gifts.filter(
    (gift) =>
      gift.thing === 'reorganise' ||
      !gifts.some(({ thing, piece }) => thing === 'reorganise' && piece === gift.piece),
  );
}
