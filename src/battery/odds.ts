import type { Settings } from '../content/settings.ts';
import type { Chance } from '../dice/chance.ts';
import { probability } from '../dice/distribution.ts';
import { enumerate } from '../dice/enumerate.ts';
import { defaultArguments, type Procedure } from '../dice/procedure.ts';
import { seededRandom } from '../dice/random.ts';
import { Sampler } from '../dice/sample.ts';

const ROLLS = 20_000;
/** The most that the chance of failing a sound procedure can be. */
const FALSE_ALARM = 1e-7;

/**
 * Chernoff's bound: a count this far from its expectation has a chance of at most e to the minus this.
 * Unlike a chi-squared test, it holds however rare the outcome.
 */
export function surprise(count: number, rolls: number, chance: number): number {
  const term = (seen: number, expected: number): number =>
    seen === 0 ? 0 : seen * Math.log(seen / expected);
  return term(count, rolls * chance) + term(rolls - count, rolls * (1 - chance));
}

/** A procedure's exact odds agree with the engine's own rolls. */
export function checkOdds(procedure: Procedure, settings: Settings, seed: number): void {
  const run = (chance: Chance): number | string =>
    procedure.run(chance, defaultArguments(procedure), settings);
  const { outcomes, total } = enumerate(run);
  const chances = new Map(outcomes.map(({ value, weight }) => [value, probability(weight, total)]));

  const sampler = new Sampler(seededRandom(seed));
  const counts = new Map<number | string, number>();
  for (let roll = 0; roll < ROLLS; roll++) {
    const value = run(sampler);
    counts.set(value, (counts.get(value) ?? 0) + 1);
  }

  const limit = Math.log((2 * outcomes.length) / FALSE_ALARM);
  for (const value of new Set([...chances.keys(), ...counts.keys()])) {
    const [count, chance] = [counts.get(value) ?? 0, chances.get(value) ?? 0];
    if (surprise(count, ROLLS, chance) > limit) {
      const expected = (ROLLS * chance).toFixed(1);
      throw new Error(
        `${value} came up ${count} times in ${ROLLS}, where the exact odds expect ${expected}.`,
      );
    }
    if (typeof value === 'string' && !Object.hasOwn(procedure.values ?? {}, value)) {
      throw new Error(`The value "${value}" has no name.`);
    }
  }
}
