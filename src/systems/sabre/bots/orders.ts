import { turnBetween } from '../../../field/angle.ts';
import { bodyAt, gap, within } from '../../../field/body.ts';
import type { Length } from '../../../field/length.ts';
import { bearing, toward } from '../../../field/point.ts';
import { gapUpTo } from '../../../field/range.ts';
import { isBehindObstacle } from '../approach.ts';
import { centimetres } from '../pack/content.ts';
import type { Board, Unit } from '../state.ts';
import type { Order } from '../terms.ts';
import { paceOf } from '../troops.ts';
import { isInArc } from '../volleys.ts';
import { Position, posed } from './position.ts';
import {
  canGallop,
  catchingChance,
  hasClearRun,
  isFiery,
  isPoised,
  maySlipAway,
  thriftOf,
  type Prospects,
} from './prospects.ts';
import { boardAround } from './surroundings.ts';
import { TEMPER } from './temper.ts';
import { closeVolleyWorth } from './worth.ts';

/** A command that is worth less than this is not given. */
export const TRIFLE = 0.5;

/** What a charge promises when orders are given. The second player's finds its target moved, and unable to move again. */
function promiseOf(prospects: Prospects, board: Board, unit: Unit, enemy: Unit, run: Length): number {
  const { content } = prospects;
  const thrift = thriftOf(content, board);
  if (board.first === unit.seat) {
    const promise = (counters: boolean): number =>
      prospects.guess(unit, enemy, counters, run, catchingChance(content, enemy), thrift);
    if (!isFiery(content, enemy)) return promise(false);
    // The enemy has yet to give its orders, and a standing one costs it nothing.
    return enemy.order === 'charge'
      ? promise(true)
      : TEMPER.countered * promise(true) + (1 - TEMPER.countered) * promise(false);
  }
  const flighty = content.kinds[enemy.slot]!.horse && enemy.formation === 'open' && maySlipAway(enemy);
  const found = flighty ? TEMPER.findsOpen : 1;
  return found * prospects.guess(unit, enemy, isPoised(content, enemy), run, 1, thrift);
}

/** What each order would be worth to a unit this turn. */
export function orderWorths(prospects: Prospects, table: Board, unit: Unit): Record<Order, number> {
  const { content } = prospects;
  const board = boardAround(content, table, unit);
  const { horse, weapon, entry } = content.kinds[unit.slot]!;
  const position = new Position(prospects, board, unit);
  const { nearest, goal } = position;
  const pace = paceOf(content, unit);
  let [counter, salvo] = [0, 0];
  const marks: { enemy: Unit; guess: number }[] = [];
  for (const enemy of position.enemies) {
    const run = gapUpTo(unit, enemy, 2 * Math.max(pace, paceOf(content, enemy)));
    if (run === Infinity) continue;
    const guess = promiseOf(prospects, board, unit, enemy, run);
    if (guess > TRIFLE) marks.push({ enemy, guess });
    const threat = enemy.nerve === 'fleeing' ? 0 : prospects.guess(enemy, unit, false, run, 1);
    if (threat <= 0) continue;
    if (horse)
      counter = Math.max(
        counter,
        TEMPER.counter * (threat - Math.max(0, prospects.guess(enemy, unit, true, run, 1))),
      );
    if (!isFiery(content, unit) && isInArc(content, unit, enemy))
      salvo = Math.max(salvo, closeVolleyWorth(content, unit, enemy));
  }
  const mark = marks
    .sort((a, b) => b.guess - a.guess)
    .find(({ enemy }) => hasClearRun(content, board, unit, enemy));
  const charge = mark ? TEMPER.charge * mark.guess : -1;
  const stride = Math.min(pace, nearest ? gap(unit, nearest) / 2 : pace);
  const ahead = posed(unit, bodyAt(unit, toward(unit, goal, stride), bearing(unit, goal)), true);
  const shot = position.bestShot(posed(unit, unit, false, 'defend'));
  const [held, last] = [position.holding(unit), board.turn === content.settings.turns];
  const astray =
    nearest && unit.formation === 'close' && Math.abs(turnBetween(unit.facing, bearing(unit, nearest))) > 60;
  const dugIn = nearest !== undefined && isBehindObstacle(content, nearest, unit);
  const cramped =
    !last &&
    nearest &&
    canGallop(content, unit) &&
    within(unit, nearest, centimetres(content.settings.impetusRun));
  const move =
    (cramped ? TEMPER.cramped * entry.impetus : 0) +
    (last || dugIn ? 0 : Math.max(0, position.pull(unit) - position.pull(ahead))) +
    Math.max(
      0,
      position.holding(posed(unit, bodyAt(unit, toward(unit, goal, pace), unit.facing), true)) - held,
    ) +
    position.bestShot(ahead) +
    (horse
      ? TEMPER.freedom +
        (astray ? TEMPER.wrongWay : 0) +
        (weapon && unit.formation === 'open' ? TEMPER.skirmishing : 0)
      : 0);
  return {
    move,
    defend: 1.1 * shot + salvo + (horse ? 0 : 1),
    charge: Math.max(charge - (last ? held : 0), counter) + (charge > 0 ? 0 : shot),
  };
}
