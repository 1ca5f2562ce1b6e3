import { ascending, certainly, commonStep, convolve, type Weights } from './weights.ts';

// A die is a polynomial P, and the sum of n dice is A = Pⁿ. Since P · A′ = n · P′ · A, each coefficient of A
// follows from the few before it (Miller's recurrence). Both sides may also be multiplied by (1 − x)², which
// cancels every run of equal weights: a fair die then has three terms, however many faces it has.

/** Adds `(start − degree × slope) × A[degree − back]` to `degree × P[0] × A[degree]`. */
interface Term {
  back: number;
  start: bigint;
  slope: bigint;
}

const SECOND_DIFFERENCE: Weights = new Map([
  [0, 1n],
  [1, -2n],
  [2, 1n],
]);

/** `die` is P, and `growth` is n · x · P′. */
function termsOf(die: Weights, growth: Weights): Term[] {
  const terms: Term[] = [];
  for (const back of ascending(die)) {
    const slope = die.get(back)!;
    const start = growth.get(back)! + BigInt(back) * slope;
    if (back > 0 && (start !== 0n || slope !== 0n)) terms.push({ back, start, slope });
  }
  return terms;
}

function shortestRecurrence(die: Weights, dice: number): Term[] {
  const growth: Weights = new Map();
  die.forEach((weight, degree) => growth.set(degree, BigInt(dice * degree) * weight));
  const plain = termsOf(die, growth);
  if (plain.length <= SECOND_DIFFERENCE.size) return plain;
  const cancelled = termsOf(convolve(die, SECOND_DIFFERENCE), convolve(growth, SECOND_DIFFERENCE));
  return cancelled.length < plain.length ? cancelled : plain;
}

/** The sum of so many dice, in time that follows the range of the sums. */
export function sumOfMany(dice: number, die: Weights): Weights {
  const faces = ascending(die);
  const least = faces[0]!;
  let step = 0;
  for (const face of faces) step = commonStep(step, face - least);
  const degrees: Weights = new Map();
  let isSymmetric = true;
  for (const face of faces) {
    degrees.set(step && (face - least) / step, die.get(face)!);
    isSymmetric &&= die.get(face) === die.get(least + faces.at(-1)! - face);
  }

  const terms = shortestRecurrence(degrees, dice);
  const last = step && (dice * (faces.at(-1)! - least)) / step;
  const first = die.get(least)!;
  const ways = [first ** BigInt(dice)];
  const factors = terms.map(({ start }) => start);
  const sums = certainly(dice * least, ways[0]);
  for (let degree = 1; degree <= last; degree++) {
    if (isSymmetric && 2 * degree > last) ways.push(ways[last - degree]!);
    else {
      let scaled = 0n;
      for (let index = 0; index < terms.length; index++) {
        const { back, slope } = terms[index]!;
        const factor = (factors[index]! -= slope);
        if (back <= degree) scaled += factor * ways[degree - back]!;
      }
      ways.push(scaled / (BigInt(degree) * first));
    }
    if (ways[degree] !== 0n) sums.set(dice * least + degree * step, ways[degree]!);
  }
  return sums;
}
