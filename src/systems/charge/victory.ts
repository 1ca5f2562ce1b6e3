import { seatAhead } from '../../engine/contests.ts';
import type { Result } from '../../engine/rules.ts';
import { otherSeat, type Seat } from '../../engine/seats.ts';
import type { Content } from './pack/content.ts';
import { SIDES } from './dice.ts';
import { isCutOff, lossesOf } from './losses.ts';
import type { Board, Umpire, Unit } from './state.ts';
import { bonus, credit } from './troops.ts';

/** C23: how many units an army has lost when it breaks. */
export function breakingPoint(content: Content, seat: Seat): number {
  return Math.ceil((content.hosts[seat].profiles.length * content.settings.breakPercent) / 100);
}

/** The side that has lost the greater share of its units, if either has. */
function worseOff(content: Content, board: Board): Seat | null {
  const { hosts } = content;
  const lead =
    lossesOf(content, board, 0).length * hosts[1].profiles.length -
    lossesOf(content, board, 1).length * hosts[0].profiles.length;
  return seatAhead(lead);
}

function pursuitDiceOf(content: Content, unit: Unit): number {
  return unit.fatigue > 0
    ? 0
    : Math.max(0, Number(unit.formation !== 'close') + bonus(content, unit, 'pursuit'));
}

/** C23: what is left of the army flees too. Those cut off are caught, and each success catches one more. */
function pursue(umpire: Umpire, loser: Seat): void {
  const { content } = umpire;
  const { board } = umpire.state;
  const side = content.sides[otherSeat(loser)];
  const routed = lossesOf(content, board, loser).filter(({ fate }) => fate === 'routed');
  const standing = board.units.filter(({ seat }) => seat === loser);
  const cutOff =
    routed.filter((loss) => loss.cutOff).length +
    standing.filter((unit) => isCutOff(content, board.units, unit)).length;
  let dice = content.settings.pursuitDice;
  for (const unit of board.units.filter(({ seat }) => seat !== loser)) {
    dice += pursuitDiceOf(content, unit);
    if (unit.fatigue === 0) credit(umpire, unit, 'pursuit');
  }
  const successes = umpire
    .chance(side, 'pursuit')
    .successes([{ dice, sides: SIDES, need: content.settings.pursuitNeed }]);
  const caught = Math.min(routed.length + standing.length, cutOff + successes);
  board.armies[loser].caught = caught;
  umpire.tell({ type: 'pursues', side, dice, cutOff, caught });
}

function defeatOf(content: Content, board: Board, loser: Seat, reason: 'broken' | 'nightfall'): Result {
  const losses = lossesOf(content, board, loser);
  const destroyed = losses.filter(({ fate }) => fate === 'destroyed').length;
  const { entry, profiles } = content.hosts[loser];
  const { caught } = board.armies[loser];
  const about = {
    side: entry.name,
    units: profiles.length,
    destroyed,
    routed: losses.length - destroyed,
    casualties: destroyed + caught,
  };
  return { winner: content.sides[otherSeat(loser)], reason, rule: 'C23', about };
}

function isBroken(content: Content, board: Board, seat: Seat): boolean {
  const point = breakingPoint(content, seat);
  return board.lost.length >= point && lossesOf(content, board, seat).length >= point;
}

/** C23: ends the battle if an army has broken. If both have, the greater share lost loses. */
export function judge(umpire: Umpire): void {
  const { content } = umpire;
  const { board } = umpire.state;
  const first = isBroken(content, board, 0);
  const second = isBroken(content, board, 1);
  if (!first && !second) return;
  const loser = first && second ? worseOff(content, board) : first ? 0 : 1;
  if (loser === null) {
    umpire.finish({ winner: null, reason: 'bothBroken', rule: 'C23' });
    return;
  }
  umpire.tell({ type: 'breaks', side: content.sides[loser] });
  pursue(umpire, loser);
  umpire.finish(defeatOf(content, board, loser, 'broken'));
}

export function resultAtNightfall(content: Content, board: Board): Result {
  const loser = worseOff(content, board);
  return loser === null
    ? { winner: null, reason: 'level', rule: 'C23' }
    : defeatOf(content, board, loser, 'nightfall');
}
