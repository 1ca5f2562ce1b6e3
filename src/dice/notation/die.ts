import {
  addShifted,
  addWeight,
  commonStep,
  convolve,
  mapValues,
  totalWeight,
  type Weights,
} from '../weights.ts';
import { handsOf, priceOfProduct, rangeOf, valuesIn, type Budget, type Odds, type Plan } from './plan.ts';
import { explodes, isRerolled, type Pool } from './syntax.ts';

export interface Planning {
  budget: Budget;
  depth: number;
  /** Leaves out the ways in which the depth cuts a die short, so that the weights fall short of the total. */
  uncutOnly: boolean;
}

/** One throw of a pool's die, with its re-rolls. */
export function throwOf(pool: Pool): Odds {
  const { die, reroll } = pool;
  const weights: Weights = new Map();
  if (!reroll) {
    die.faces.forEach((face) => addWeight(weights, face, 1n));
    return { weights, total: BigInt(die.faces.length) };
  }
  const standing = die.faces.filter((face) => !isRerolled(pool, face));
  const rerolled = BigInt(die.faces.length - standing.length);
  const isTwoThrows = reroll.once && rerolled > 0n;
  standing.forEach((face) => addWeight(weights, face, isTwoThrows ? BigInt(die.faces.length) : 1n));
  if (isTwoThrows) die.faces.forEach((face) => addWeight(weights, face, rerolled));
  return { weights, total: totalWeight(weights) };
}

/** A throw's faces, parted into those that explode and those that do not. */
export interface Parted {
  plain: Weights;
  exploded: Weights;
  total: bigint;
}

export function partedThrowOf(pool: Pool): Parted {
  const { weights, total } = throwOf(pool);
  const parted: Parted = { plain: new Map(), exploded: new Map(), total };
  weights.forEach((weight, face) => parted[explodes(pool, face) ? 'exploded' : 'plain'].set(face, weight));
  return parted;
}

export function mapParted({ plain, exploded, total }: Parted, change: (face: number) => number): Parted {
  return { plain: mapValues(plain, change), exploded: mapValues(exploded, change), total };
}

/** The sum of a first die and all the extra rolls that it leads to. */
export function planChain({ plain, exploded, total }: Parted, { budget, depth, uncutOnly }: Planning): Plan {
  const last = rangeOf([...plain.keys()]);
  const extra = rangeOf([...exploded.keys()]);
  const range = {
    least: Math.min(last.least, depth * extra.least + Math.min(last.least, extra.least)),
    most: Math.max(last.most, depth * extra.most + Math.max(last.most, extra.most)),
    step: [extra.step, extra.least, last.least].reduce(commonStep, last.step),
  };
  const hands = handsOf(depth, exploded.size + 1) * plain.size + handsOf(depth + 1, exploded.size);
  const size = Math.min(valuesIn(range), hands);
  const throwBits = Math.log2(Number(total));
  const bits = (depth + 1) * throwBits;
  const run = (): Odds => {
    let weights = new Map(plain);
    if (!uncutOnly) addShifted(weights, exploded, 0, 1n);
    let unthrown = total;
    for (let extras = 1; extras <= depth; extras++) {
      weights = convolve(weights, exploded);
      addShifted(weights, plain, 0, unthrown);
      unthrown *= total;
    }
    return { weights, total: unthrown };
  };
  const work = depth * ((size / 2) * exploded.size + plain.size) * priceOfProduct(bits / 1.5, throwBits);
  return budget.accept({ ...range, size, bits, run }, work);
}
