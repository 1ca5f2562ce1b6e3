import type { PlaytestPlan } from './plan.ts';
import type { PlaytestResults } from './results.ts';
import { fightSeries, type Runner, type RunOptions } from './series.ts';
import { Variants } from './variants.ts';

/** Has bots fight a plan's battles. The results depend on nothing but the plan and their number. */
export function playtest(
  runner: Runner,
  plan: PlaytestPlan,
  options: RunOptions<PlaytestResults>,
): Promise<PlaytestResults> {
  const variants = new Variants([plan]);
  return fightSeries(runner, [plan], options, {
    take: (first, played) => variants.take(first, played),
    results: () => variants.results()[0]!,
    margin: () => variants.margin(),
  });
}
