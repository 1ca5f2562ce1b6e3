import type { Dice, Pool } from './chance.ts';
import type { Distribution } from './distribution.ts';
import { sumOfMany } from './power.ts';
import { keptSums, type RankedFace } from './ranks.ts';
import { ascending, certainly, convolve, totalWeight, type Weights } from './weights.ts';

function distributionOf(weights: Weights): Distribution<number> {
  const outcomes = ascending(weights).map((value) => ({ value, weight: weights.get(value)! }));
  return { outcomes, total: totalWeight(weights) };
}

export function successOdds(pools: readonly Pool[]): Distribution<number> {
  let weights = certainly(0);
  for (const { dice, sides, need, under } of pools) {
    if (dice <= 0) continue;
    const hits = Math.max(0, Math.min(sides, under ? need : sides - need + 1));
    const die: Weights = new Map();
    if (hits < sides) die.set(0, BigInt(sides - hits));
    if (hits > 0) die.set(1, BigInt(hits));
    weights = convolve(weights, sumOfMany(dice, die));
  }
  return distributionOf(weights);
}

export function totalOdds({ dice, sides, highest = sides }: Dice, keep = dice): Distribution<number> {
  const best = Math.min(sides, highest);
  const faces = Array.from({ length: best }, (_, index): RankedFace => ({
    score: best - index,
    weight: index === 0 ? BigInt(sides - best + 1) : 1n,
    sort: 'plain',
  }));
  return distributionOf(
    keep >= dice
      ? sumOfMany(dice, new Map(faces.map(({ score, weight }) => [score, weight])))
      : keptSums([{ plain: dice, exploded: 0, weight: 1n }], faces, { skip: 0, take: keep }),
  );
}
