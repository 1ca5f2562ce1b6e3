import type { Pack, Setup } from '../content/pack.ts';
import type { Market, Ware } from '../contract/measures.ts';
import type { System } from '../contract/system.ts';
import { InputError } from '../text/problem.ts';
import { textsFrom } from '../text/words.ts';
import { pairsAmong } from './armies.ts';
import { DRAWN, FAULTY, type Played } from './batch.ts';
import { around, marginOf, rateOf, rounded, Z, zAmong, type Estimate, type Interval } from './interval.ts';
import { armiesFor, planPlaytest, type PlanChoices, type PlaytestPlan } from './plan.ts';
import { dot, Regression, type Fit } from './regression.ts';
import { checkRun, fightSeries, type Headway, type Runner, type RunOptions } from './series.ts';
import { addTotals, noTotals, type Fault } from './totals.ts';

export interface PricePlan {
  pitched: PlaytestPlan;
  duels: PlaytestPlan;
  wares: Ware[];
  armySize: Market<Pack>['armySize'];
}

export interface Valuation {
  id: string;
  cost: number;
  /** In points, on the scale at which the whole list costs what it does now. */
  worth: number;
  interval: Interval;
  /** `fair` unless the gap is more than a twentieth of the cost, and more than luck would give any unit of the list. */
  verdict: 'overpriced' | 'underpriced' | 'fair';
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

export interface PriceOptions extends RunOptions<Prices> {
  /** For each pair of units; 0 leaves the table out. */
  duels: number;
}

export const USUAL_DUELS = 10;
export const MOST_DUELS = 10_000;
export const MOST_WARES = 200;
const LEAST_GAP = 0.05;

const complaint = textsFrom({
  noMarket: {
    en: '{system} has no armies bought with points, so there is nothing to price.',
    fr: '{system} n’a pas d’armées achetées avec des points : il n’y a rien à évaluer.',
  },
  wares: {
    en: 'Pricing takes from 2 to {most} kinds of unit, some of them with a cost. This pack has {count}.',
    fr: 'L’évaluation demande de 2 à {most} types d’unités, dont certains ont un coût. Ce paquet en a {count}.',
  },
  duels: {
    en: 'Each pair fights from 0 to {most, number} duels.',
    fr: 'Chaque paire livre de 0 à {most, number} duels.',
  },
});

export function planPricing(system: System, setup: Setup, choices?: PlanChoices): PricePlan {
  const { market } = system.measures;
  if (!market) throw InputError.of(complaint('noMarket', { system: system.name }));
  const wares = market.wares(setup.pack);
  if (wares.length < 2 || wares.length > MOST_WARES || wares.every(({ cost }) => cost <= 0)) {
    throw InputError.of(complaint('wares', { most: MOST_WARES, count: wares.length }));
  }
  const plan = planPlaytest(system, setup, { ...choices, details: false, drawArmies: false });
  return {
    pitched: { ...plan, market: 'pitched' },
    duels: { ...plan, market: 'duels' },
    wares,
    armySize: market.armySize,
  };
}

/** Each weight as its share of them all, times the cost of them all. The last column is the first side's own edge. */
function valuationsOf(wares: readonly Ware[], { weights, covariance }: Fit): Valuation[] {
  const varianceOf = (mix: readonly number[]): number =>
    dot(
      mix,
      covariance.map((row) => dot(mix, row)),
    );
  const all = wares.map(() => 1);
  const total = dot(all, weights);
  // A scale that might well be zero makes every worth meaningless.
  if (total <= 2 * Z * Math.sqrt(varianceOf(all))) return [];
  const scale = wares.reduce((sum, { cost }) => sum + cost, 0) / total;
  const valuations = wares.map(({ id, cost }, index): Valuation => {
    const worth = weights[index]! * scale;
    const slopes = wares.map((_, other) => (other === index ? 1 : 0) - weights[index]! / total);
    const error = scale * Math.sqrt(Math.max(0, varianceOf(slopes)));
    const gap = Math.abs(worth - cost);
    const fair = gap <= zAmong(wares.length) * error || gap <= Math.max(0.5, LEAST_GAP * cost);
    const verdict = fair ? 'fair' : worth < cost ? 'overpriced' : 'underpriced';
    return { id, cost, worth: rounded(worth), interval: around(worth, Z * error), verdict };
  });
  const bargain = ({ worth, cost }: Valuation): number => worth / Math.max(1, cost);
  return valuations.sort((a, b) => bargain(a) - bargain(b));
}

/** The running sums of a pricing. */
class Ledger {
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

/**
 * Finds what each unit is worth by how its presence sways battles between random armies, then has every
 * pair fight duels. A precision is the margin of a worth, as a share of the average cost.
 */
export async function price(runner: Runner, plan: PricePlan, options: PriceOptions): Promise<Prices> {
  const { duels, signal, onProgress } = options;
  checkRun(options);
  if (!Number.isInteger(duels) || duels < 0 || duels > MOST_DUELS) {
    throw InputError.of(complaint('duels', { most: MOST_DUELS }));
  }
  const ledger = new Ledger(plan);
  const bouts = duels * pairsAmong(plan.wares.length);
  const meanCost = plan.wares.reduce((sum, { cost }) => sum + cost, 0) / plan.wares.length;
  const margin = (): number => {
    const { battles, faults } = ledger.totals.pitched;
    const margins = ledger.valuations().map(({ interval }) => marginOf(interval) / meanCost);
    // While there is no estimate, go on by doubling.
    return margins.length > 0 || battles === faults ? Math.max(0, ...margins) : 1.4 * options.precision!;
  };
  const stage = (
    kind: 'pitched' | 'duels',
    run: RunOptions<Prices>,
    headway: (own: Headway) => Headway,
  ): Promise<Prices> =>
    fightSeries(
      runner,
      [plan[kind]],
      { ...run, signal, onProgress: onProgress && ((soFar, own) => onProgress(soFar, headway(own))) },
      {
        take: (first, [played]) => ledger.take(kind, first, played!),
        results: () => ledger.results(),
        margin,
      },
    );

  const prices = await stage('pitched', options, ({ done, goal }) => ({ done, goal: goal + bouts }));
  if (bouts === 0 || signal?.aborted) return prices;
  const { battles } = prices;
  return stage('duels', { battles: bouts }, ({ done, goal }) => ({
    done: battles + done,
    goal: battles + goal,
  }));
}
