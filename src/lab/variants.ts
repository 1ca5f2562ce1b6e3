import { FAULTY, type Played } from './batch.ts';
import { marginOf, wilsonInterval, type Pairs } from './interval.ts';
import { botIndex, type PlaytestPlan } from './plan.ts';
import { resultsOf, type PlaytestResults } from './results.ts';
import { addTotals, noTotals, type Totals } from './totals.ts';

/** Whose wins are set beside each other: the first side's, or those of the first bot where bots change sides. */
export type Contender = 'side' | 'bot';

/** The totals of some plans over the same battles, each paired with the first plan's. */
export class Variants {
  readonly pairs: readonly Pairs[];
  private readonly plans: readonly PlaytestPlan[];
  private readonly totals: readonly Totals[];
  private readonly contender: Contender;

  constructor(plans: readonly PlaytestPlan[], contender: Contender = 'side') {
    this.plans = plans;
    this.contender = contender;
    this.totals = plans.map(noTotals);
    this.pairs = plans.map(() => ({ battles: 0, gained: 0, lost: 0 }));
  }

  take(first: number, played: readonly Played[]): void {
    for (const [variant, { totals, winners }] of played.entries()) {
      addTotals(this.totals[variant]!, totals);
      if (variant === 0) continue;
      const pairs = this.pairs[variant]!;
      for (const [index, after] of winners.entries()) {
        const before = played[0]!.winners[index]!;
        if (before === FAULTY || after === FAULTY) continue;
        const change = this.wins(variant, first + index, after) - this.wins(0, first + index, before);
        pairs.battles++;
        if (change > 0) pairs.gained++;
        if (change < 0) pairs.lost++;
      }
    }
  }

  results(): PlaytestResults[] {
    return this.plans.map((plan, variant) => resultsOf(plan, this.totals[variant]!));
  }

  /** That of the least certain rate of wins. Battles that all fail will never narrow it, so they have none. */
  margin(): number {
    const margins = this.totals.flatMap(({ battles, faults, sideWins, botWins }) =>
      [0, ...Object.values(sideWins), ...Object.values(botWins)].map((wins) =>
        battles === faults ? 0 : marginOf(wilsonInterval(wins, battles - faults)),
      ),
    );
    return Math.max(...margins);
  }

  private wins(variant: number, battle: number, winner: number): number {
    if (winner < 0) return 0;
    return (this.contender === 'bot' ? botIndex(this.plans[variant]!, battle, winner) : winner) === 0 ? 1 : 0;
  }
}
