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
  source.forEach((weight, value) => addWeight(target, value + shift, weight * factor));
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

/** The coefficients of (1 + x + … + x^(sides − 1))^dice. Each follows from three earlier ones, and they are symmetric. */
function fairPower(sides: number, dice: number): bigint[] {
  const last = dice * (sides - 1);
  const ways = [1n];
  for (let sum = 1; 2 * sum <= last; sum++) {
    let scaled = BigInt(dice + sum - 1) * ways[sum - 1]!;
    if (sum >= sides) scaled += BigInt(sum - sides - dice * sides) * ways[sum - sides]!;
    if (sum > sides) scaled += BigInt(last - sum + sides + 1) * ways[sum - sides - 1]!;
    ways.push(scaled / BigInt(sum));
  }
  while (ways.length <= last) ways.push(ways[last - ways.length]!);
  return ways;
}

/** The coefficients of a polynomial's power, by Miller's recurrence, which follows from P · (Pⁿ)′ = n · P′ · Pⁿ. */
function anyPower(degrees: readonly number[], weights: readonly bigint[], dice: number): bigint[] {
  const last = dice * degrees.at(-1)!;
  const ways = [weights[0]! ** BigInt(dice)];
  for (let sum = 1; sum <= last; sum++) {
    let scaled = 0n;
    for (let term = 1; term < degrees.length && degrees[term]! <= sum; term++) {
      const degree = degrees[term]!;
      scaled += BigInt((dice + 1) * degree - sum) * weights[term]! * ways[sum - degree]!;
    }
    ways.push(scaled / (BigInt(sum) * weights[0]!));
  }
  return ways;
}

/** The sum of so many dice, in time that follows the range of the sums. They come out in ascending order. */
export function sumOfMany(dice: number, die: Weights): Weights {
  const faces = ascending(die);
  const least = faces[0]!;
  const step = faces.reduce((common, face) => commonStep(common, face - least), 0) || 1;
  const degrees = faces.map((face) => (face - least) / step);
  const weights = faces.map((face) => die.get(face)!);
  const isFair = degrees.at(-1) === faces.length - 1 && weights.every((weight) => weight === 1n);
  const ways = isFair ? fairPower(faces.length, dice) : anyPower(degrees, weights, dice);
  const sums: Weights = new Map();
  ways.forEach((weight, degree) => {
    if (weight !== 0n) sums.set(dice * least + degree * step, weight);
  });
  return sums;
}
