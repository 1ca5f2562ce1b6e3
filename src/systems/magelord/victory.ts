import { sum } from '../../dice/chance.ts';
import { standings } from '../../engine/contests.ts';
import type { Result } from '../../engine/rules.ts';
import { otherSeat, SEATS, type Seat } from '../../engine/seats.ts';
import { profileOf, type Content } from './pack/content.ts';
import { mageOf, type Board } from './state.ts';

/** M6: the cost of the enemies that have been destroyed. */
export function scoreOf(content: Content, { lost }: Board, seat: Seat): number {
  let score = 0;
  for (const casualty of lost)
    if (casualty.seat !== seat && (!casualty.summoned || content.settings.summonedScore))
      score += profileOf(content, casualty).cost;
  return score;
}

/** The Life that a side's survivors lack. Summoned figures count only if they would score. */
function woundsOf(content: Content, { figures }: Board, seat: Seat): number {
  const counted = figures.filter(
    (figure) => figure.seat === seat && (!figure.summoned || content.settings.summonedScore),
  );
  return sum(counted.map((figure) => profileOf(content, figure).life - figure.life));
}

function resultIfLevel(content: Content, board: Board, score: number): Result {
  const {
    leader: worse,
    high: most,
    low: fewest,
  } = standings((seat) => (content.settings.woundsBreakTies ? woundsOf(content, board, seat) : 0));
  if (worse === null) return { winner: null, reason: 'level', rule: 'M6', about: { score } };
  return {
    winner: content.sides[otherSeat(worse)]!,
    reason: 'wounds',
    rule: 'M6',
    about: { score, most, fewest },
  };
}

export function resultOnPoints(content: Content, board: Board): Result {
  const { leader, high, low } = standings((seat) => scoreOf(content, board, seat));
  if (leader === null) return resultIfLevel(content, board, high);
  return { winner: content.sides[leader]!, reason: 'points', rule: 'M6', about: { high, low } };
}

/** M6: losing the mage loses the battle, and so does losing everyone. */
export function resultIfBeaten(content: Content, board: Board): Result | null {
  const { mageIsVital } = content.settings;
  for (const seat of SEATS) {
    if (mageIsVital ? mageOf(content, board, seat) : board.figures.some((figure) => figure.seat === seat))
      continue;
    return {
      winner: content.sides[otherSeat(seat)]!,
      reason: mageIsVital ? 'mageSlain' : 'wipedOut',
      rule: 'M6',
      about: { side: content.scenario.sides[seat]!.name },
    };
  }
  return null;
}
