import type { Pack } from '../content/pack.ts';
import type { Market, Ware } from '../contract/measures.ts';
import { DRAWN, FAULTY, type Played } from './batch.ts';
import { rateOf, type Estimate, type Interval } from './interval.ts';
import { armiesFor, type PlaytestPlan } from './plan.ts';
import { Regression } from './regression.ts';
import { addTotals, noTotals, type Fault } from './totals.ts';
import { valuationsOf, type Valuation } from './valuation.ts';

export interface PricePlan {
  pitched: PlaytestPlan;
  duels: PlaytestPlan;
  wares: Ware[];
  armySize: Market<Pack>['armySize'];
}

/** One unit's duels with another. */
export interface Duel {
  wins: number;
  draws: number;
  battles: number;
  /** For its share of the wins. */
  interval: Interval;
}

/** What `price --json` prints. */
export interface Prices {
  scenario: string;
  seed: number;
  /** Between whole armies. The duels come on top. */
  battles: number;
  /** In both. */
  faults: number;
  firstFaults: (Fault & { duel: boolean })[];
  /** The most overpriced first. It is empty until the battles show that points win them. */
  units: Valuation[];
  /** New costs, for the units that are not fair. */
  costs: Record<string, number>;
  /** In the pack's order, across and down. `overall` counts a draw as no win. */
  duels: { id: string; overall: Required<Estimate>; against: Duel[] }[];
}

/** The running sums of a pricing. */
export class Ledger {
  readonly totals = { pitched: noTotals(), duels: noTotals() };
  private readonly plan: PricePlan;
  private readonly regression: Regression;
  private readonly duels: Omit<Duel, 'interval'>[][];

  constructor(plan: PricePlan) {
    this.plan = plan;
    this.regression = new Regression(plan.wares.length + 1);
    this.duels = plan.wares.map(() => plan.wares.map(() => ({ wins: 0, draws: 0, battles: 0 })));
  }

  take(kind: 'pitched' | 'duels', first: number, { totals, winners }: Played): void {
    const { wares, armySize } = this.plan;
    const costs = wares.map(({ cost }) => cost);
    addTotals(this.totals[kind], totals);
    for (const [index, winner] of winners.entries()) {
      if (winner === FAULTY) continue;
      const armies = armiesFor(this.plan[kind], first + index, costs, armySize);
      if (kind === 'duels') this.takeDuel(armies.flat(), winner);
      else this.takeBattle(armies, winner);
    }
  }

  valuations(): Valuation[] {
    const fit = this.regression.fit();
    return fit ? valuationsOf(this.plan.wares, fit) : [];
  }

  results(): Prices {
    const { pitched, duels } = this.totals;
    const { setup, seed } = this.plan.pitched;
    const units = this.valuations();
    const unfair = units.filter(({ verdict }) => verdict !== 'fair');
    const rows = this.duels.map((row, ware) => {
      const sum = (key: 'wins' | 'battles'): number => row.reduce((total, duel) => total + duel[key], 0);
      const against = row.map((duel) => ({ ...duel, interval: rateOf(duel.wins, duel.battles).interval }));
      return { id: this.plan.wares[ware]!.id, overall: rateOf(sum('wins'), sum('battles')), against };
    });
    return {
      scenario: `${setup.pack.system}/${setup.scenario}`,
      seed,
      battles: pitched.battles,
      faults: pitched.faults + duels.faults,
      firstFaults: [pitched, duels].flatMap((totals) =>
        totals.firstFaults.map((fault) => ({ ...fault, duel: totals === duels })),
      ),
      units,
      costs: Object.fromEntries(unfair.map(({ id, worth }) => [id, Math.max(1, Math.round(worth))])),
      duels: duels.battles === 0 ? [] : rows,
    };
  }

  private takeBattle(armies: readonly (readonly number[])[], winner: number): void {
    const surplus = new Map([[this.plan.wares.length, 1]]);
    for (const [side, army] of armies.entries()) {
      for (const ware of army) surplus.set(ware, (surplus.get(ware) ?? 0) + (side === 0 ? 1 : -1));
    }
    this.regression.add(surplus, winner === DRAWN ? 0 : winner === 0 ? 1 : -1);
  }

  private takeDuel(pair: readonly number[], winner: number): void {
    for (const [side, ware] of pair.entries()) {
      const duel = this.duels[ware]![pair[1 - side]!]!;
      duel.battles++;
      if (winner === side) duel.wins++;
      if (winner === DRAWN) duel.draws++;
    }
  }
}
