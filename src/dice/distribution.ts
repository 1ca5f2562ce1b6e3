import { greatestCommonDivisor } from './fractions.ts';

/** Exact odds: each value has the probability `weight / total`. No weight is zero, and no value appears twice. */
export interface Distribution<Value> {
  outcomes: readonly Outcome<Value>[];
  total: bigint;
}

export interface Outcome<Value> {
  value: Value;
  weight: bigint;
}

/** Weights for the values 0, 1, 2 and so on. */
export function fromWeights(weights: readonly bigint[]): Distribution<number> {
  const outcomes = weights.map((weight, value) => ({ value, weight })).filter(({ weight }) => weight > 0n);
  return { outcomes, total: weights.reduce((total, weight) => total + weight, 0n) };
}

const FLOAT_BITS = 64n;

/** A weight as an ordinary number, however large the total. */
export function probability(weight: bigint, total: bigint): number {
  return Number((weight << FLOAT_BITS) / total) / 2 ** Number(FLOAT_BITS);
}

/** The probability of 0, 1, 2 and so on, for bots that sum over outcomes. */
export function probabilities({ outcomes, total }: Distribution<number>): Float64Array {
  const chances = new Float64Array(Math.max(...outcomes.map(({ value }) => value)) + 1);
  for (const { value, weight } of outcomes) chances[value] = probability(weight, total);
  return chances;
}

/** Adds up fractions of probability by value. Records are equal when their JSON is. */
export class Tally<Value> {
  private readonly outcomes = new Map<unknown, Outcome<Value>>();
  private total = 1n;

  add(value: Value, weight: bigint, total: bigint): void {
    if (total !== this.total && this.total % total !== 0n) {
      const factor = total / greatestCommonDivisor(this.total, total);
      for (const outcome of this.outcomes.values()) outcome.weight *= factor;
      this.total *= factor;
    }
    const scaled = total === this.total ? weight : weight * (this.total / total);
    const key = typeof value === 'number' ? value : JSON.stringify(value);
    const known = this.outcomes.get(key);
    if (known) known.weight += scaled;
    else this.outcomes.set(key, { value, weight: scaled });
  }

  distribution(): Distribution<Value> {
    return { outcomes: [...this.outcomes.values()], total: this.total };
  }
}
