/** A number, exactly and as nearly as a float can hold it. */
export interface Chanced {
  /** Reduced: `7/12`, `-3` or `1`. */
  fraction: string;
  value: number;
}

interface PrimePower {
  /** The prime, its square, its fourth power and so on, as far as they divide the denominator. */
  squares: bigint[];
  exponent: number;
}

/** No die has more faces, so the denominators of dice have no larger prime. */
const LARGEST_PRIME = 1000n;
const FLOAT_BITS = 1000;

export function greatestCommonDivisor(a: bigint, b: bigint): bigint {
  while (b !== 0n) [a, b] = [b, a % b];
  return a;
}

/** Divides by a prime as often as it goes, up to `most` times. */
function strip(whole: bigint, squares: readonly bigint[], most: number): { rest: bigint; times: number } {
  let rest = whole;
  let times = 0;
  let level = 0;
  for (let rising = true; level >= 0; level += rising ? 1 : -1) {
    if (level < squares.length && times + (1 << level) <= most && rest % squares[level]! === 0n) {
      rest /= squares[level]!;
      times += 1 << level;
    } else rising = false;
  }
  return { rest, times };
}

/** Fractions over one denominator. They are reduced by its primes, which is far quicker than Euclid's way. */
export class Fractions {
  private readonly total: bigint;
  private readonly primes: PrimePower[] = [];
  /** What is left of the denominator without its small primes. */
  private readonly cofactor: bigint;
  private readonly denominators = new Map<bigint, string>();
  /** The low bits to drop from both terms, for them to fit in floats. */
  private readonly excess: bigint;
  private readonly scaledTotal: number;

  constructor(total: bigint) {
    let cofactor = total;
    for (let prime = 2n; prime <= LARGEST_PRIME && cofactor > 1n; prime++) {
      const squares: bigint[] = [];
      for (let square = prime; cofactor % square === 0n; square *= square) squares.push(square);
      if (squares.length === 0) continue;
      const { rest, times } = strip(cofactor, squares, Infinity);
      this.primes.push({ squares, exponent: times });
      cofactor = rest;
    }
    this.total = total;
    this.cofactor = cofactor;
    this.excess = BigInt(Math.max(0, total.toString(16).length * 4 - FLOAT_BITS + 64));
    this.scaledTotal = Number(total >> this.excess);
  }

  text(weight: bigint): string {
    if (weight <= 0n) return weight === 0n ? '0' : `-${this.text(-weight)}`;
    let divisor = this.cofactor === 1n ? 1n : greatestCommonDivisor(weight, this.cofactor);
    let numerator = divisor === 1n ? weight : weight / divisor;
    for (const { squares, exponent } of this.primes) {
      if (numerator % squares[0]! !== 0n) continue;
      const { rest, times } = strip(numerator, squares, exponent);
      numerator = rest;
      divisor *= squares[0]! ** BigInt(times);
    }
    let denominator = this.denominators.get(divisor);
    if (denominator === undefined) {
      denominator = divisor === this.total ? '' : `/${String(this.total / divisor)}`;
      this.denominators.set(divisor, denominator);
    }
    return String(numerator) + denominator;
  }

  float(weight: bigint): number {
    return Number(this.excess === 0n ? weight : weight >> this.excess) / this.scaledTotal;
  }

  of(weight: bigint): Chanced {
    return { fraction: this.text(weight), value: this.float(weight) };
  }
}
