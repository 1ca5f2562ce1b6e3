import type { Text } from '../text/language.ts';
import type { Chance } from './chance.ts';
import { Tally, type Distribution } from './distribution.ts';
import { enumerate, TooManyPaths } from './enumerate.ts';
import { Fractions } from './fractions.ts';
import { tabulate, type OddsTable } from './odds.ts';
import type { Arguments, Procedure } from './procedure.ts';
import { seededRandom } from './random.ts';
import { Sampler } from './sample.ts';

type Value = number | string;
type Rule = (chance: Chance) => Value;

const MOST_PATHS = 300_000;
const MOST_SAMPLES = 100_000;
/** A rule that throws many dice gets fewer samples. */
const MOST_THROWS = 10_000_000;

function exactly(rule: Rule): Distribution<Value> | undefined {
  try {
    return enumerate(rule, { paths: MOST_PATHS });
  } catch (error) {
    if (error instanceof TooManyPaths) return undefined;
    throw error;
  }
}

function estimate(rule: Rule): Distribution<Value> {
  const random = seededRandom(1);
  let throws = 0;
  const sampler = new Sampler({
    below(count) {
      throws++;
      return random.below(count);
    },
  });
  const tally = new Tally<Value>();
  let samples = 0;
  for (; samples < MOST_SAMPLES && throws < MOST_THROWS; samples++) tally.add(rule(sampler), 1n, 1n);
  return { outcomes: tally.distribution().outcomes, total: BigInt(samples) };
}

function estimateWarning(samples: bigint): Text {
  return {
    en: `There are too many ways for the dice to fall to count them all. This is an estimate from ${samples.toLocaleString('en')} rolls.`,
    fr: `Les dés peuvent tomber de trop de façons pour toutes les compter. Ceci est une estimation sur ${samples.toLocaleString('fr')} jets.`,
  };
}

export function labelOf({ values = {} }: Procedure, value: Value): { label?: Text } {
  return Object.hasOwn(values, value) ? { label: values[value] } : {};
}

function rowsOf(
  procedure: Procedure,
  { outcomes, total }: Distribution<Value>,
): Pick<OddsTable, 'mean' | 'outcomes'> {
  if (outcomes.every(({ value }) => Number.isInteger(value))) {
    return tabulate(new Map(outcomes.map(({ value, weight }) => [Number(value), weight])), total);
  }
  const order = Object.keys(procedure.values ?? {});
  const rank = (value: Value): number => (typeof value === 'number' ? value : order.indexOf(value));
  const fractions = new Fractions(total);
  return {
    outcomes: outcomes
      .toSorted((a, b) => rank(a.value) - rank(b.value))
      .map(({ value, weight }) => ({
        value,
        ...labelOf(procedure, value),
        p: fractions.text(weight),
        chance: fractions.float(weight),
      })),
  };
}

/** Runs the rule itself over every way that its dice can fall, or past a work budget, over seeded rolls. */
export function procedureOdds(procedure: Procedure, args: Arguments, settings: unknown): OddsTable {
  const rule: Rule = (chance) => procedure.run(chance, args, settings);
  const exact = exactly(rule);
  const odds = exact ?? estimate(rule);
  return {
    meaning: procedure.meaning,
    exact: exact !== undefined,
    ...rowsOf(procedure, odds),
    warnings: exact ? [] : [estimateWarning(odds.total)],
  };
}
