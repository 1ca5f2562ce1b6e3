/** A number, exactly and as nearly as a float can hold it. */
export interface Chanced {
  /** Reduced: `7/12`, `-3` or `1`. */
  fraction: string;
  value: number;
}

interface Factor {
  prime: number;
  exponent: number;
  /** A power of the prime that is a small integer, so that most of the dividing needs no big numbers. */
  chunk: bigint;
  chunkExponent: number;
}

/** No die has more faces, so the denominators of dice have no larger prime. */
const LARGEST_PRIME = 1000;
const CHUNK_BITS = 30;
const FLOAT_BITS = 1000;

export function greatestCommonDivisor(a: bigint, b: bigint): bigint {
  while (b !== 0n) [a, b] = [b, a % b];
  return a;
}

/** How often a prime divides a number, up to the factor's exponent. */
function timesIn(whole: bigint, { prime, exponent, chunk, chunkExponent }: Factor): number {
  let times = 0;
  let low = Number(whole % chunk);
  for (let rest = whole; low === 0 && times < exponent; times += chunkExponent) {
    rest /= chunk;
    low = Number(rest % chunk);
  }
  for (; times < exponent && low % prime === 0; low /= prime) times++;
  return times < exponent ? times : exponent;
}

/** Fractions over one denominator. They are reduced by its primes, which is far quicker than Euclid's way. */
export class Fractions {
  private readonly total: bigint;
  private readonly factors: Factor[] = [];
  /** What is left of the denominator without its small primes. */
  private readonly cofactor: bigint;
  /** By the exponents of the small primes that a numerator shares. */
  private readonly reductions = new Map<string, { divisor: bigint; denominator: string }>();
  /** The low bits to drop from both terms, for them to fit in floats. */
  private readonly excess: bigint;
  private readonly scaledTotal: number;

  constructor(total: bigint) {
    let cofactor = total;
    for (let prime = 2; prime <= LARGEST_PRIME && cofactor > 1n; prime++) {
      if (cofactor % BigInt(prime) !== 0n) continue;
      const chunkExponent = Math.floor(CHUNK_BITS / Math.log2(prime));
      const factor = {
        prime,
        exponent: Infinity,
        chunk: BigInt(prime) ** BigInt(chunkExponent),
        chunkExponent,
      };
      factor.exponent = timesIn(cofactor, factor);
      this.factors.push(factor);
      cofactor /= BigInt(prime) ** BigInt(factor.exponent);
    }
    this.total = total;
    this.cofactor = cofactor;
    this.excess = BigInt(Math.max(0, total.toString(16).length * 4 - FLOAT_BITS + 64));
    this.scaledTotal = Number(total >> this.excess);
  }

  text(weight: bigint): string {
    if (weight <= 0n) return weight === 0n ? '0' : `-${this.text(-weight)}`;
    const shared = this.factors.map((factor) => timesIn(weight, factor));
    const large = this.cofactor === 1n ? 1n : greatestCommonDivisor(weight, this.cofactor);
    const key = large === 1n ? shared.join() : `${shared.join()} ${large}`;
    let reduction = this.reductions.get(key);
    if (!reduction) {
      let divisor = large;
      this.factors.forEach(({ prime }, index) => (divisor *= BigInt(prime) ** BigInt(shared[index]!)));
      reduction = { divisor, denominator: divisor === this.total ? '' : `/${this.total / divisor}` };
      this.reductions.set(key, reduction);
    }
    return (weight / reduction.divisor).toString() + reduction.denominator;
  }

  float(weight: bigint): number {
    return Number(this.excess === 0n ? weight : weight >> this.excess) / this.scaledTotal;
  }

  of(weight: bigint): Chanced {
    return { fraction: this.text(weight), value: this.float(weight) };
  }
}
