import type { Chance } from '../../dice/chance.ts';
import { probability } from '../../dice/distribution.ts';
import { enumerate } from '../../dice/enumerate.ts';
import type { Random } from '../../dice/random.ts';

export type Chances<Value> = readonly { value: Value; chance: number }[];

export function exactChances<Value>(rule: (chance: Chance) => Value): Chances<Value> {
  const { outcomes, total } = enumerate(rule);
  return outcomes.map(({ value, weight }) => ({ value, chance: probability(weight, total) }));
}

const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/** Samples with no luck in it: the same every time, and far more even than dice would be. */
export class Spread implements Random {
  private taken = 0;
  private rest = 0;
  private choices = 0;

  /** Choices are read off a fraction, as digits are read off a number. */
  below(count: number): number {
    const choice = Math.floor(this.rest * count);
    this.rest = this.rest * count - choice;
    if (count > 1) this.choices++;
    return choice;
  }

  /** Takes a fraction from each of `samples` equal stretches, which is exact when the choices divide them evenly. */
  sample<Value>(samples: number, make: (random: Random) => Value): Chances<Value> {
    const values: Value[] = [];
    const { choices } = this;
    do {
      this.rest = (values.length + ((++this.taken * GOLDEN_RATIO) % 1)) / samples;
      values.push(make(this));
    } while (this.choices > choices && values.length < samples);
    return values.map((value) => ({ value, chance: 1 / values.length }));
  }
}
