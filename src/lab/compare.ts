import type { Setup } from '../content/pack.ts';
import type { System } from '../contract/system.ts';
import { InputError } from '../text/problem.ts';
import { marginOf, pairedChange, type Interval, type Pairs } from './interval.ts';
import { planPlaytest, type PlanChoices, type PlaytestPlan } from './plan.ts';
import type { PlaytestResults } from './results.ts';
import { fightSeries, type Runner, type RunOptions } from './series.ts';
import { Variants } from './variants.ts';

export interface ComparePlan {
  before: PlaytestPlan;
  after: PlaytestPlan;
}

/** What `compare --json` prints. */
export interface Comparison {
  before: PlaytestResults;
  after: PlaytestResults;
  /** The change in the first side's rate of wins. */
  difference: number;
  interval: Interval;
  /** The battles that ended both times, and those that the first side won only after, or only before. */
  pairs: Pairs;
}

const TWO_SYSTEMS = {
  en: 'These two are played under different systems, so their battles cannot be paired.',
  fr: 'Ces deux-là se jouent avec des systèmes différents : leurs batailles ne peuvent pas être appariées.',
};

export function planComparison(
  system: System,
  before: Setup,
  after: Setup,
  choices?: PlanChoices,
): ComparePlan {
  if (before.pack.system !== after.pack.system) throw InputError.of(TWO_SYSTEMS);
  return { before: planPlaytest(system, before, choices), after: planPlaytest(system, after, choices) };
}

/** Fights each battle twice from the same seed, so that luck cancels for as long as the two run alike. */
export function compare(
  runner: Runner,
  plan: ComparePlan,
  options: RunOptions<Comparison>,
): Promise<Comparison> {
  const plans = [plan.before, plan.after];
  const variants = new Variants(plans);
  const pairs = variants.pairs[1]!;
  return fightSeries(runner, plans, options, {
    take: (first, played) => variants.take(first, played),
    results() {
      const [before, after] = variants.results();
      const { value, interval } = pairedChange(pairs);
      return { before: before!, after: after!, difference: value, interval, pairs: { ...pairs } };
    },
    margin: () => (pairs.battles === 0 ? 0 : marginOf(pairedChange(pairs).interval)),
  });
}
