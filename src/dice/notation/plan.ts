import { certainly, commonStep, type Weights } from '../weights.ts';
import { REFUSALS, refuse } from './messages.ts';

/** Where a roll's values lie: from `least` to `most`, a multiple of `step` apart. The step of a constant is 0. */
export interface Range {
  least: number;
  most: number;
  step: number;
}

/** Work that has been priced and not yet done. A whole expression is planned before any of it is run. */
export interface Plan extends Range {
  /** No fewer than the number of values. */
  size: number;
  /** The length of the total weight. */
  bits: number;
  run(): Odds;
}

export interface Odds {
  weights: Weights;
  total: bigint;
}

/** Work is counted in about nanoseconds of one small core. */
const MOST_WORK = 1.5e9;
/** These bound the memory: the values in one table, and the bits in all its weights. */
const MOST_VALUES = 300_000;
const MOST_BITS = 100e6;

/** The price of multiplying two weights and adding the product to a table. */
export function priceOfProduct(bits: number, otherBits: number): number {
  const [words, otherWords] = [bits / 64 + 1, otherBits / 64 + 1];
  return 90 + 5 * (words + otherWords) + 1.5 * words * otherWords;
}

export class Budget {
  /** The part of the expression being planned, which a refusal points at. */
  column = 1;
  private spent = 0;

  spend(work: number): void {
    this.spent += work;
    if (!(this.spent <= MOST_WORK)) refuse(REFUSALS.tooMuchWork, this.column);
  }

  hold(values: number, bits: number): void {
    if (values > MOST_VALUES || values * bits > MOST_BITS) refuse(REFUSALS.tooMuchWork, this.column);
  }

  accept(plan: Plan, work: number): Plan {
    if (Math.max(plan.most, -plan.least) > Number.MAX_SAFE_INTEGER) refuse(REFUSALS.largeResult, this.column);
    const size = Math.min(plan.size, valuesIn(plan));
    this.hold(size, plan.bits);
    this.spend(work);
    return { ...plan, size };
  }
}

export function valuesIn({ least, most, step }: Range): number {
  return step === 0 ? 1 : Math.floor((most - least) / step) + 1;
}

export function rangeOf(values: readonly number[]): Range {
  const least = Math.min(...values);
  const step = values.reduce((common, value) => commonStep(common, value - least), 0);
  return { least, most: Math.max(...values), step };
}

/** Where the sum of `fewest` to `most` dice lies. */
export function rangeOfSum(fewest: number, most: number, die: Range): Range {
  return {
    least: Math.min(fewest * die.least, most * die.least),
    most: Math.max(fewest * die.most, most * die.most),
    step: fewest === most ? die.step : commonStep(die.step, die.least),
  };
}

/** The number of ways for so many dice to fall when their order is of no account, or else a number past all limits. */
export function handsOf(dice: number, faces: number): number {
  let hands = 1;
  for (let chosen = 1; chosen <= Math.min(dice, faces - 1) && hands < MOST_WORK; chosen++) {
    hands = (hands * (dice + faces - chosen)) / chosen;
  }
  return hands;
}

export function constant(value: number): Plan {
  return {
    least: value,
    most: value,
    step: 0,
    size: 1,
    bits: 0,
    run: () => ({ weights: certainly(value), total: 1n }),
  };
}

/** A plan for a table that is already there. */
export function ready(odds: Odds): Plan {
  const bits = Math.log2(Number(odds.total));
  return { ...rangeOf([...odds.weights.keys()]), size: odds.weights.size, bits, run: () => odds };
}
