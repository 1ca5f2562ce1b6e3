import type { Dice, Pool } from './chance.ts';
import { fromWeights, type Distribution } from './distribution.ts';

function zeros(length: number): bigint[] {
  return Array<bigint>(length).fill(0n);
}

export function successOdds(pools: readonly Pool[]): Distribution<number> {
  let weights = [1n];
  for (const { dice, sides, need } of pools) {
    const hits = BigInt(Math.max(0, Math.min(sides, sides - need + 1)));
    const misses = BigInt(sides) - hits;
    for (let die = 0; die < dice; die++) {
      const before = weights;
      weights = [...before, 0n].map((weight, count) => weight * misses + (before[count - 1] ?? 0n) * hits);
    }
  }
  return fromWeights(weights);
}

/** Goes down the faces, keeping for each number of dice placed the ways to reach each kept sum. */
export function totalOdds({ dice, sides }: Dice, keep = dice): Distribution<number> {
  const sums = Math.min(keep, dice) * sides + 1;
  let ways = Array.from({ length: dice + 1 }, () => zeros(sums));
  ways[0]![0] = 1n;
  for (let face = sides; face >= 1; face--) {
    const next = ways.map(() => zeros(sums));
    for (const [placed, bySum] of ways.entries()) {
      let choices = 1n;
      for (let showing = 0; placed + showing <= dice; showing++) {
        const gain = face * Math.max(0, Math.min(showing, keep - placed));
        for (const [sum, weight] of bySum.entries()) {
          if (weight > 0n) next[placed + showing]![sum + gain]! += weight * choices;
        }
        choices = (choices * BigInt(dice - placed - showing)) / BigInt(showing + 1);
      }
    }
    ways = next;
  }
  return fromWeights(ways[dice]!);
}
