import { best } from '../../../bots/best.ts';
import type { Seat } from '../../../engine/seats.ts';
import { turnBetween } from '../../../field/angle.ts';
import { gap, within } from '../../../field/body.ts';
import { bearing, toward } from '../../../field/point.ts';
import { isBehindObstacle } from '../approach.ts';
import { cheapestCost, commandBar, commandersOf, pointsAfter, type Gift } from '../command.ts';
import type { Content } from '../pack/content.ts';
import { SIDES } from '../dice.ts';
import type { Board, Unit, View } from '../state.ts';
import { ORDERS, type Command, type Order } from '../terms.ts';
import { moraleOf, paceOf } from '../troops.ts';
import { isInArc } from '../volleys.ts';
import { ownOrder } from '../view.ts';
import { Outlook, posed } from './outlook.ts';
import { hasClearRun, isFiery, Prospects, thriftOf } from './prospects.ts';
import { closeVolleyWorth, woundWorth, worthOf } from './worth.ts';

/** A command that is worth less than this is not given. */
const TRIFLE = 0.5;
const WORTH = {
  /** Being free to move, for horse, and more if it is badly placed or lives by its speed. */
  freedom: 3,
  wrongWay: 8,
  skirmishing: 6,
  steadiness: 6,
  /** The share of a charge that is counted before knowing who moves where. */
  charge: 0.9,
  counter: 0.6,
  rally: 0.8,
};

/** One use for a command point. */
export interface Wish {
  gift: Gift;
  gain: number;
  cost: number;
}

/** What each order would be worth to a unit this turn. */
export function orderWorths(prospects: Prospects, board: Board, unit: Unit): Record<Order, number> {
  const { content } = prospects;
  const { horse, weapon } = content.kinds[unit.slot]!;
  const outlook = new Outlook(prospects, board, unit);
  const { nearest, goal } = outlook;
  const pace = paceOf(content, unit);
  let [counter, salvo] = [0, 0];
  const marks: { enemy: Unit; guess: number }[] = [];
  for (const enemy of outlook.enemies) {
    if (!within(unit, enemy, 2 * Math.max(pace, paceOf(content, enemy)))) continue;
    const run = gap(unit, enemy);
    const guess = prospects.guess(unit, enemy, isFiery(content, enemy), run, thriftOf(content, board));
    if (guess > TRIFLE) marks.push({ enemy, guess });
    const threat = enemy.nerve === 'fleeing' ? 0 : prospects.guess(enemy, unit, false, run);
    if (threat <= 0) continue;
    if (horse)
      counter = Math.max(
        counter,
        WORTH.counter * (threat - Math.max(0, prospects.guess(enemy, unit, true, run))),
      );
    if (!isFiery(content, unit) && isInArc(content, unit, enemy))
      salvo = Math.max(salvo, closeVolleyWorth(content, unit, enemy));
  }
  const mark = marks
    .sort((a, b) => b.guess - a.guess)
    .find(({ enemy }) => hasClearRun(content, board, unit, enemy));
  const charge = mark ? WORTH.charge * mark.guess : -1;
  const ahead = posed(
    unit,
    {
      ...toward(unit, goal, Math.min(pace, nearest ? gap(unit, nearest) / 2 : pace)),
      facing: bearing(unit, goal),
    },
    true,
  );
  const shot = outlook.bestShot(posed(unit, unit, false, 'defend'));
  const [held, last] = [outlook.holding(unit), board.turn === content.settings.turns];
  const astray =
    nearest && unit.formation === 'close' && Math.abs(turnBetween(unit.facing, bearing(unit, nearest))) > 60;
  const dugIn = nearest !== undefined && isBehindObstacle(content, nearest, unit);
  const move =
    (last || dugIn ? 0 : Math.max(0, outlook.pull(unit) - outlook.pull(ahead))) +
    Math.max(
      0,
      outlook.holding(posed(unit, { ...toward(unit, goal, pace), facing: unit.facing }, true)) - held,
    ) +
    outlook.bestShot(ahead) +
    (horse
      ? WORTH.freedom +
        (astray ? WORTH.wrongWay : 0) +
        (weapon && unit.formation === 'open' ? WORTH.skirmishing : 0)
      : 0);
  return {
    move,
    defend: 1.1 * shot + salvo + (horse ? 0 : 1),
    charge: Math.max(charge - (last ? held : 0), counter) + (charge > 0 ? 0 : shot),
  };
}

function wishesOf(prospects: Prospects, { board, secrets }: View, unit: Unit, cost: number): Wish[] {
  const { content } = prospects;
  const wish = (thing: Command, gain: number): Wish => ({ gift: { thing, piece: unit.id }, gain, cost });
  const { rallyPenalty, reorganisePenalty } = content.settings;
  const odds = moraleOf(content, unit, unit.nerve === 'fleeing' ? rallyPenalty : reorganisePenalty) / SIDES;
  if (unit.nerve === 'fleeing')
    return unit.tended ? [] : [wish('rally', WORTH.rally * odds * worthOf(content, unit))];
  const worths = orderWorths(prospects, board, unit);
  const [now, wanted] = [ownOrder(secrets, unit), best(ORDERS, (order) => worths[order])!];
  const mending =
    unit.wounds * odds * woundWorth(content, unit) * 0.6 +
    (unit.nerve === 'disordered' ? WORTH.steadiness : 0);
  return [
    wish(wanted, worths[wanted] - (now === null ? -1 : worths[now])),
    ...(commandBar(unit, 'reorganise') ? [] : [wish('reorganise', mending)]),
  ];
}

/** Every worthwhile use of a side's points, the best value first. */
export function wishList(content: Content, view: View, seat: Seat): Wish[] {
  const prospects = new Prospects(content);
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
  const transfers = commandersOf(board, seat).map(({ id }): Gift => ({ thing: 'transfer', piece: id }));
  let gifts: Gift[] = [];
  for (const { gift } of wishes) {
    const spare = transfers.filter((transfer) => !gifts.includes(transfer));
    const tries = [[gift], ...spare.map((transfer) => [transfer, gift])].map((more) => [...gifts, ...more]);
    gifts = tries.find((tried) => pointsAfter(content, board, seat, tried)) ?? gifts;
  }
  return gifts.filter(
    (gift) =>
      gift.thing === 'reorganise' ||
      !gifts.some(({ thing, piece }) => thing === 'reorganise' && piece === gift.piece),
  );
}

/** About how many points the orders phase will want: for units in trouble, and for half of those near the enemy. */
export function pointsWanted(content: Content, { units }: Board, seat: Seat): number {
  let wanted = 0;
  for (const unit of units) {
    if (unit.seat !== seat) continue;
    const near = units.some((enemy) => enemy.seat !== seat && within(unit, enemy, paceOf(content, unit)));
    wanted +=
      Number(unit.nerve !== 'steady') +
      (unit.order === null ? 1 : near ? 0.6 : 0) +
      (unit.wounds > 0 ? 0.4 : 0);
  }
  return Math.ceil(wanted * content.settings.orderCost);
}

/** What moving first is worth: the charges that could strike home at once, both ways. */
export function stakeOf(content: Content, { units }: Board, seat: Seat): number {
  const prospects = new Prospects(content);
  let stake = 0;
  for (const unit of units) {
    if (unit.nerve === 'fleeing') continue;
    let most = 0;
    for (const enemy of units) {
      if (enemy.seat !== unit.seat && within(unit, enemy, paceOf(content, unit)))
        most = Math.max(most, prospects.guess(unit, enemy, isFiery(content, enemy)));
    }
    stake += unit.seat === seat ? most : most / 2;
  }
  return stake;
}
