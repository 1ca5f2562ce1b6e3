import { sumOfMany } from '../power.ts';
import {
  addWeight,
  ascending,
  commonStep,
  convolve,
  mapValues,
  sumOfSome,
  totalWeight,
  type Weights,
} from '../weights.ts';
import {
  handsOf,
  priceOfProduct,
  rangeOf,
  rangeOfSum,
  valuesIn,
  type Budget,
  type Plan,
  type Range,
} from './plan.ts';
import { holds, type Comparison } from './syntax.ts';

function combined(left: Plan, right: Plan, range: Range, combine: (a: Weights, b: Weights) => Weights): Plan {
  return {
    ...range,
    size: left.size * right.size,
    bits: left.bits + right.bits,
    run() {
      const first = left.run();
      const second = right.run();
      return { weights: combine(first.weights, second.weights), total: first.total * second.total };
    },
  };
}

function priceOfPairs(left: Plan, right: Plan): number {
  return left.size * right.size * priceOfProduct(left.bits, right.bits);
}

export function planMapping(
  plan: Plan,
  range: Range,
  change: (value: number) => number,
  budget: Budget,
): Plan {
  const run: Plan['run'] = () => {
    const { weights, total } = plan.run();
    return { weights: mapValues(weights, change), total };
  };
  return budget.accept({ ...plan, ...range, run }, plan.size * priceOfProduct(plan.bits, 0));
}

export function planNegation(plan: Plan, budget: Budget): Plan {
  return planMapping(
    plan,
    { least: -plan.most, most: -plan.least, step: plan.step },
    (value) => 0 - value,
    budget,
  );
}

export function planSum(left: Plan, right: Plan, budget: Budget): Plan {
  const step = commonStep(left.step, right.step);
  const range = { least: left.least + right.least, most: left.most + right.most, step };
  return budget.accept(combined(left, right, range, convolve), priceOfPairs(left, right));
}

function multiply(left: Weights, right: Weights): Weights {
  const products: Weights = new Map();
  for (const [value, weight] of left) {
    right.forEach((otherWeight, other) => addWeight(products, value * other, weight * otherWeight));
  }
  return products;
}

export function planProduct(left: Plan, right: Plan, budget: Budget): Plan {
  const corners = [left.least, left.most].flatMap((value) => [value * right.least, value * right.most]);
  const step = [left.step * right.least, right.step * left.least].reduce(commonStep, left.step * right.step);
  const range = { least: Math.min(...corners), most: Math.max(...corners), step };
  return budget.accept(combined(left, right, range, multiply), priceOfPairs(left, right));
}

/** Walks up both sides together, so that no pair of values is visited. */
function compare(comparison: Comparison, left: Weights, right: Weights): Weights {
  const others = ascending(right);
  let passed = 0;
  let [lower, greater, equal] = [0n, 0n, 0n];
  for (const value of ascending(left)) {
    while (passed < others.length && others[passed]! < value) lower += right.get(others[passed++]!)!;
    greater += left.get(value)! * lower;
    equal += left.get(value)! * (right.get(value) ?? 0n);
  }
  const less = totalWeight(left) * totalWeight(right) - greater - equal;
  const verdicts: Weights = new Map();
  for (const [index, weight] of [less, equal, greater].entries()) {
    if (weight > 0n) addWeight(verdicts, Number(holds(comparison, index, 1)), weight);
  }
  return verdicts;
}

export function planComparison(comparison: Comparison, left: Plan, right: Plan, budget: Budget): Plan {
  const [least, most] = [left.least - right.most, left.most - right.least];
  const differences = least < 0 && most > 0 ? [least, 0, most] : [least, most];
  const range = rangeOf(differences.map((difference) => Number(holds(comparison, difference, 0))));
  const plan = combined(left, right, range, (first, second) => compare(comparison, first, second));
  return budget.accept(plan, 3 * (left.size + right.size) * priceOfProduct(left.bits, right.bits));
}

/** The sum of `count` dice, by whichever way is cheaper. A fair die has evenly spaced faces of weight 1. */
export function planRepeat(count: Plan, die: Plan, budget: Budget, isFair = false): Plan {
  const dice = count.most;
  const isFixed = count.least === dice;
  const range = rangeOfSum(count.least, dice, die);
  const size = Math.min(valuesIn(range), handsOf(dice, isFixed ? die.size : die.size + 1));
  const bits = count.bits + dice * die.bits;
  const oneByOne = ((dice - 1) / 2) * size * die.size * priceOfProduct(bits / 1.5, die.bits) + size * 100;
  const atOnce = isFixed
    ? valuesIn(range) * (isFair ? 3 : die.size + 1) * priceOfProduct(bits, die.bits)
    : Infinity;
  const run: Plan['run'] = () => {
    const counts = count.run();
    const { weights, total } = die.run();
    const most = Math.max(...counts.weights.keys());
    const sums =
      atOnce >= oneByOne
        ? sumOfSome(counts.weights, weights, total)
        : counts.total === 1n
          ? sumOfMany(dice, weights)
          : convolve(
              sumOfMany(dice, weights),
              mapValues(counts.weights, () => 0),
            );
    return { weights: sums, total: counts.total * total ** BigInt(most) };
  };
  return budget.accept({ ...range, size, bits, run }, Math.max(0, Math.min(oneByOne, atOnce)));
}
