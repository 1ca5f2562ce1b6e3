/** The number of ways to get each whole number. No weight is zero, and the order is of no account. */
export type Weights = Map<number, bigint>;

export function certainly(value: number, weight = 1n): Weights {
  return new Map([[value, weight]]);
}

export function addWeight(weights: Weights, value: number, weight: bigint): void {
  const known = weights.get(value);
  weights.set(value, known === undefined ? weight : known + weight);
}

/** Adds `source` to `target`, with its values raised by `shift` and its weights multiplied by `factor`. */
export function addShifted(target: Weights, source: Weights, shift: number, factor: bigint): void {
  if (factor === 0n) return;
  source.forEach((weight, value) => {
    const known = target.get(value + shift);
    target.set(value + shift, known === undefined ? weight * factor : known + weight * factor);
  });
}

export function mapValues(source: Weights, change: (value: number) => number): Weights {
  const changed: Weights = new Map();
  source.forEach((weight, value) => addWeight(changed, change(value), weight));
  return changed;
}

export function ascending(weights: Weights): number[] {
  return [...weights.keys()].sort((a, b) => a - b);
}

export function totalWeight(weights: Weights): bigint {
  let total = 0n;
  for (const weight of weights.values()) total += weight;
  return total;
}

export function commonStep(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : commonStep(b, a % b);
}

/** The sum of two independent rolls. */
export function convolve(left: Weights, right: Weights): Weights {
  const sums: Weights = new Map();
  right.forEach((weight, value) => addShifted(sums, left, value, weight));
  return sums;
}

/** The sum of a rolled number of dice, by Horner's rule. `outOf` is the total weight of one die. */
export function sumOfSome(counts: Weights, die: Weights, outOf: bigint): Weights {
  let sums: Weights = new Map();
  let unrolled = 1n;
  for (let count = Math.max(...counts.keys()); count >= 0; count--) {
    sums = convolve(sums, die);
    const weight = counts.get(count);
    if (weight !== undefined) addWeight(sums, 0, weight * unrolled);
    unrolled *= outOf;
  }
  return sums;
}
