import type { Seat } from '../../../engine/seats.ts';
import { within } from '../../../field/body.ts';
import { gapUpTo } from '../../../field/range.ts';
import { chiefOf, pointsOf } from '../command.ts';
import type { Content } from '../pack/content.ts';
import type { Board, View } from '../state.ts';
import { paceOf } from '../troops.ts';
import { isFiery, prospectsOf } from './prospects.ts';
import { TEMPER } from './temper.ts';

/** About how many points the orders phase will want: for units in trouble, and for half of those near the enemy. */
function pointsWanted(content: Content, { units }: Board, seat: Seat): number {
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

/** What moving first is worth: the charges that could strike home at once, less those that need a target to have moved. */
function stakeOf(content: Content, { units }: Board, seat: Seat): number {
  const prospects = prospectsOf(content);
  let stake = 0;
  for (const unit of units) {
    if (unit.nerve === 'fleeing') continue;
    const pace = paceOf(content, unit);
    let [sudden, distant] = [0, 0];
    for (const enemy of units) {
      const run = enemy.seat === unit.seat ? Infinity : gapUpTo(unit, enemy, 2 * pace);
      if (run === Infinity) continue;
      const worth = prospects.guess(unit, enemy, isFiery(content, enemy), run, 1);
      if (run <= pace) sudden = Math.max(sudden, worth);
      else distant = Math.max(distant, worth);
    }
    stake += (sudden - distant) * (unit.seat === seat ? 1 : 0.5);
  }
  return stake;
}

/** B2: whether it would go first. Otherwise it lets the enemy move, and then charges those that can no longer slip away. */
export function wantsToLead(content: Content, board: Board, seat: Seat): boolean {
  return stakeOf(content, board, seat) >= TEMPER.leading;
}

/** B2: it bids only the points that it has no better use for. */
export function bidOf(content: Content, { board }: View, seat: Seat): number {
  const spare = Math.min(
    chiefOf(content, board, seat).points,
    pointsOf(board, seat) - pointsWanted(content, board, seat),
  );
  return spare > 0 && wantsToLead(content, board, seat) ? spare : 0;
}
