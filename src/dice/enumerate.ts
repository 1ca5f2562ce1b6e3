import type { Chance, Dice, Pool, Stage } from './chance.ts';
import { fromWeights, probability, Tally, type Distribution } from './distribution.ts';
import { successOdds, totalOdds } from './pools.ts';

/** Thrown when exact odds would take more paths than the caller allows. */
export class TooManyPaths extends Error {
  override readonly name = 'TooManyPaths';
}

/** Counts down as paths are followed. */
export interface Budget {
  paths: number;
}

/** The odds of the rolls met so far. Most paths through a rule meet the same few. */
type Known = Map<string, Distribution<number>>;

interface Fork {
  odds: Distribution<unknown>;
  taken: number;
}

/** Follows one path through a rule's rolls at each run, and the next path at the next run. */
class PathFinder implements Chance {
  private readonly forks: Fork[] = [];
  private readonly budget: Budget;
  private readonly known: Known;
  private depth = 0;
  weight = 1n;
  outOf = 1n;

  constructor(budget: Budget, known: Known) {
    this.budget = budget;
    this.known = known;
  }

  successes(pools: readonly Pool[]): number {
    const key = (): string =>
      pools.map(({ dice, sides, need, under }) => `${dice}d${sides}${under ? '<' : '>'}=${need}`).join();
    return this.fork(() => this.remembered(key(), () => successOdds(pools)));
  }

  total(dice: Dice, keep?: number): number {
    return this.fork(() =>
      this.remembered(`${dice.dice}d${dice.sides}k${keep ?? ''}<${dice.highest ?? ''}`, () =>
        totalOdds(dice, keep),
      ),
    );
  }

  pick(count: number): number {
    return this.fork(() => fromWeights(Array<bigint>(count).fill(1n)));
  }

  draw(counts: readonly number[]): number {
    return this.fork(() => fromWeights(counts.map(BigInt)));
  }

  stages<Record>(record: Record, stages: readonly Stage<Record>[]): Record {
    return structuredClone(this.fork(() => throughStages(record, stages, this.budget, this.known)));
  }

  /** Turns to the next path; false after the last. */
  advance(): boolean {
    this.depth = 0;
    this.weight = this.outOf = 1n;
    for (let last = this.forks.at(-1); last; last = this.forks.at(-1)) {
      if (++last.taken < last.odds.outcomes.length) return true;
      this.forks.pop();
    }
    return false;
  }

  private remembered(key: string, oddsOf: () => Distribution<number>): Distribution<number> {
    const odds = this.known.get(key) ?? oddsOf();
    this.known.set(key, odds);
    return odds;
  }

  private fork<Value>(oddsOf: () => Distribution<Value>): Value {
    if (this.depth === MOST_ROLLS) throw new TooManyPaths();
    const { odds, taken } = (this.forks[this.depth++] ??= { odds: oddsOf(), taken: 0 });
    const { value, weight } = odds.outcomes[taken]!;
    this.weight *= weight;
    this.outOf *= odds.total;
    return value as Value;
  }
}

/** A rule that rolls until it gets a result has a path with no end. */
const MOST_ROLLS = 1000;

function throughStages<Record>(
  start: Record,
  stages: readonly Stage<Record>[],
  budget: Budget,
  known: Known,
): Distribution<Record> {
  let odds: Distribution<Record> = { outcomes: [{ value: start, weight: 1n }], total: 1n };
  for (const stage of stages) {
    const tally = new Tally<Record>();
    for (const before of odds.outcomes) {
      const after = followPaths((chance) => stage(chance, structuredClone(before.value)), budget, known);
      for (const { value, weight } of after.outcomes) {
        tally.add(value, weight * before.weight, after.total * odds.total);
      }
    }
    odds = tally.distribution();
  }
  return odds;
}

function followPaths<Value>(
  rule: (chance: Chance) => Value,
  budget: Budget,
  known: Known,
): Distribution<Value> {
  const tally = new Tally<Value>();
  const finder = new PathFinder(budget, known);
  do {
    if (--budget.paths < 0) throw new TooManyPaths();
    const value = rule(finder);
    tally.add(value, finder.weight, finder.outOf);
  } while (finder.advance());
  return tally.distribution();
}

/** The exact odds of a rule, found by running it once for every way that its rolls can fall. */
export function enumerate<Value>(
  rule: (chance: Chance) => Value,
  budget: Budget = { paths: 1_000_000 },
): Distribution<Value> {
  return followPaths(rule, budget, new Map());
}

/** The average of a rule's result; for a yes or no, the chance of yes. */
export function meanOf(rule: (chance: Chance) => number | boolean): number {
  const { outcomes, total } = enumerate(rule);
  return outcomes.reduce((sum, { value, weight }) => sum + Number(value) * probability(weight, total), 0);
}
