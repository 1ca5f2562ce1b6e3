import type { Setup } from '../content/pack.ts';
import type { SettingValue } from '../content/settings.ts';
import { pathName } from '../content/source.ts';
import type { System } from '../contract/system.ts';
import { InputError } from '../text/problem.ts';
import { textsFrom } from '../text/words.ts';
import { withValues } from './changes.ts';
import { differ, excludes, rateOf, type Estimate } from './interval.ts';
import { planPlaytest, type PlanChoices, type PlaytestPlan } from './plan.ts';
import { endedIn, type PlaytestResults } from './results.ts';
import { fightSeries, type Runner, type RunOptions } from './series.ts';
import { pathOf, valueOf } from './trail.ts';
import { Variants } from './variants.ts';
import type { Axis } from './vary.ts';

export interface SweepPlan {
  /** Before anything is varied. */
  setup: Setup;
  axes: Axis[];
  /** The last axis runs fastest. */
  points: { values: SettingValue[]; plan: PlaytestPlan }[];
}

export interface SweepPoint {
  /** One for each axis. */
  values: SettingValue[];
  /** The first side's share of the battles that it or the second side won. */
  balance: Required<Estimate>;
  results: PlaytestResults;
}

/** What `sweep --json` prints. */
export interface Sweep {
  axes: Axis[];
  points: SweepPoint[];
  /** The point nearest to a balance of one half; `within` if its interval holds one half. */
  even: { values: SettingValue[]; within: boolean } | null;
  /** Whether any two points differ in balance by more than luck. */
  matters: boolean;
}

const MOST_POINTS = 150;

const complaint = textsFrom({
  axes: {
    en: 'A sweep varies one thing, or two different things.',
    fr: 'Un balayage fait varier une chose, ou deux choses différentes.',
  },
  tooMany: {
    en: 'That grid has {count, number} squares, and the most is {most}. Narrow a range, or give it a step.',
    fr: 'Cette grille compte {count, number} cases, pour {most} au plus. Resserrez une plage, ou donnez-lui un pas.',
  },
});

/** Checks every value before any battle starts. */
export function planSweep(
  system: System,
  setup: Setup,
  given: readonly Axis[],
  choices?: PlanChoices,
): SweepPlan {
  const [first, second] = given;
  const places = new Set(given.map(({ name }) => pathName(pathOf(setup.pack, name))));
  if (!first || given.length > 2 || places.size < given.length) throw InputError.of(complaint('axes'));
  const count = first.values.length * (second?.values.length ?? 1);
  if (count > MOST_POINTS) throw InputError.of(complaint('tooMany', { count, most: MOST_POINTS }));
  const grid = first.values.flatMap((one) => second?.values.map((other) => [one, other]) ?? [[one]]);
  const points = grid.map((typed) => {
    const changed = withValues(
      system,
      setup,
      Object.fromEntries(given.map(({ name }, axis) => [name, typed[axis]!])),
    );
    const values = given.map(({ name }, axis) => valueOf(changed, name) ?? typed[axis]!);
    return { values, plan: planPlaytest(system, changed, choices) };
  });
  const axes = given.map(({ name }, axis) => ({
    name,
    values: [...new Set(points.map(({ values }) => values[axis]!))],
  }));
  const distinct = new Map(points.map((point) => [JSON.stringify(point.values), point]));
  return { setup, axes, points: [...distinct.values()] };
}

export function balanceOf({ sides: [first, second] }: PlaytestResults): Required<Estimate> {
  return rateOf(first!.wins, first!.wins + (second?.wins ?? 0));
}

function sweepOf({ axes, points: planned }: SweepPlan, all: readonly PlaytestResults[]): Sweep {
  const points = all.map((results, index) => ({
    values: planned[index]!.values,
    balance: balanceOf(results),
    results,
  }));
  const decided = points.filter(({ results }) => endedIn(results) > results.draws);
  const gap = ({ balance }: SweepPoint): number => Math.abs(balance.value - 0.5);
  const [nearest] = decided.toSorted((a, b) => gap(a) - gap(b));
  const ranked = decided.map(({ balance }) => balance).sort((a, b) => a.value - b.value);
  return {
    axes,
    points,
    even: nearest ? { values: nearest.values, within: !excludes(nearest.balance.interval, 0.5) } : null,
    matters:
      ranked.length > 1 && differ(ranked[0]!, ranked.at(-1)!, (ranked.length * (ranked.length - 1)) / 2),
  };
}

/** Fights the same battles at every point, so that a run that is stopped has as many of each. */
export function sweep(runner: Runner, plan: SweepPlan, options: RunOptions<Sweep>): Promise<Sweep> {
  const plans = plan.points.map((point) => point.plan);
  const variants = new Variants(plans);
  return fightSeries(runner, plans, options, {
    take: (first, played) => variants.take(first, played),
    results: () => sweepOf(plan, variants.results()),
    margin: () => variants.margin(),
  });
}
