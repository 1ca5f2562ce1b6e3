import type { Result } from '../../engine/rules.ts';
import { otherSeat, SEATS, type Seat } from '../../engine/seats.ts';
import { profileOf, type Content } from './content.ts';
import { mageOf, type Board } from './state.ts';

/** M6: the cost of the enemies that have been destroyed. */
export function scoreOf(content: Content, { lost }: Board, seat: Seat): number {
  let score = 0;
  for (const casualty of lost)
    if (casualty.seat !== seat && (!casualty.summoned || content.settings.summonedScore)) score += profileOf(content, casualty).cost;
  return score;
}

export function resultOnPoints(content: Content, board: Board): Result {
  const scores = SEATS.map((seat) => scoreOf(content, board, seat));
  const [high, low] = [Math.max(...scores), Math.min(...scores)];
  if (high === low) return { winner: null, reason: 'level', rule: 'M6', about: { score: high } };
  return { winner: content.sides[scores.indexOf(high)]!, reason: 'points', rule: 'M6', about: { high, low } };
}

/** M6: losing the mage loses the battle, and so does losing everyone. */
export function resultIfBeaten(content: Content, board: Board): Result | null {
  const { mageIsVital } = content.settings;
  for (const seat of SEATS) {
    if (mageIsVital ? mageOf(content, board, seat) : board.figures.some((figure) => figure.seat === seat)) continue;
    return {
      winner: content.sides[otherSeat(seat)]!,
      reason: mageIsVital ? 'mageSlain' : 'wipedOut',
      rule: 'M6',
      about: { side: content.scenario.sides[seat]!.name },
    };
  }
  return null;
}
