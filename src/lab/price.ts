import type { Setup } from '../content/pack.ts';
import type { System } from '../contract/system.ts';
import { InputError } from '../text/problem.ts';
import { textsFrom } from '../text/words.ts';
import { pairsAmong } from './armies.ts';
import { marginOf } from './interval.ts';
import { Ledger, type PricePlan, type Prices } from './ledger.ts';
import { planPlaytest, type PlanChoices } from './plan.ts';
import { checkRun, fightSeries, type Headway, type Runner, type RunOptions } from './series.ts';

export interface PriceOptions extends RunOptions<Prices> {
  /** For each pair of units; 0 leaves the table out. */
  duels: number;
}

export const USUAL_DUELS = 10;
export const MOST_DUELS = 10_000;
const MOST_WARES = 200;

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
