import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

export interface Random {
  /** A whole number from 0 to `count` − 1, each equally likely. */
  below(count: number): number;
}

interface Bits {
  /** The next 32 random bits. */
  next(): number;
}

const LARGEST = 0x7fffffff;

class UniformRandom implements Random {
  private readonly bits: Bits;

  constructor(bits: Bits) {
    this.bits = bits;
  }

  below(count: number): number {
    // Drops the generator's weakest bit, and rejects the uneven tail of the range.
    for (;;) {
      const value = this.bits.next() >>> 1;
      const remainder = (value % count) | 0;
      if (value - remainder <= LARGEST - count + 1) return remainder;
      if (!(count >= 1 && count <= LARGEST)) throw new RangeError(`Cannot pick one of ${count} things.`);
    }
  }
}

/** A one-to-one scramble of 32 bits. */
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/**
 * One stream of one numbered battle. Each step below can be undone, so two different triples of
 * 32-bit numbers never give the same generator.
 */
export function seededRandom(seed: number, battle = 0, stream = 0): Random {
  let a = scramble(seed + 0x3c6ef372);
  let b = scramble(battle + a);
  let c = scramble(stream + b);
  a = scramble(a + c);
  b = scramble(b + a);
  c = scramble(c + b);
  return new UniformRandom(xoroshiro128plusFromState([a, b, c, scramble(a + c) | 1]));
}

/** The platform's cryptographic source, for live play: there is no seed to find. */
export function secureRandom(): Random {
  const buffer = new Int32Array(256);
  let used = buffer.length;
  return new UniformRandom({
    next() {
      if (used === buffer.length) {
        crypto.getRandomValues(buffer);
        used = 0;
      }
      return buffer[used++]!;
    },
  });
}

export function pickOne<Item>(random: Random, items: readonly Item[]): Item {
  return items[random.below(items.length)]!;
}

/** Removes one item at random and returns it. */
export function takeOne<Item>(random: Random, items: Item[]): Item {
  return items.splice(random.below(items.length), 1)[0]!;
}
