import { addShifted, certainly, type Weights } from './weights.ts';

/** A pool that explodes holds two sorts of dice: those that showed an exploding face, and the plain rest. */
export interface Mix {
  plain: number;
  exploded: number;
}

export interface WeightedMix extends Mix {
  weight: bigint;
}

export interface RankedFace {
  /** What a kept die with this face adds. */
  score: number;
  weight: bigint;
  sort: keyof Mix;
}

/** Of the dice in rank order, the first `skip` are dropped, and the next `take` are kept. */
export interface Ranks {
  skip: number;
  take: number;
}

/** The dice that have been given the faces so far, and the ways in which they make each kept sum. */
interface Placed extends Mix {
  sums: Weights;
  /** The ways in which the pool's other dice can all show faces still to come. */
  rest: bigint;
}

export function keptOf(dice: number, { skip, take }: Ranks): number {
  return Math.max(0, Math.min(dice - skip, take));
}

/** The pools' ways to be completed from the faces still to come. */
class Completions {
  private readonly toCome = { plain: 0n, exploded: 0n };
  private readonly pools: readonly WeightedMix[];
  private readonly binomials: bigint[][] = [];
  private readonly powers: Record<keyof Mix, bigint[]> = { plain: [], exploded: [] };

  constructor(pools: readonly WeightedMix[]) {
    this.pools = pools;
  }

  /** Adds a face to those still to come, or with a negative weight takes it away. */
  add(sort: keyof Mix, weight: bigint): void {
    this.toCome[sort] += weight;
    this.powers[sort] = [];
  }

  of({ plain, exploded }: Mix): bigint {
    let ways = 0n;
    for (const pool of this.pools) {
      if (pool.plain < plain || pool.exploded < exploded) continue;
      const weight =
        pool.exploded === 0 ? pool.weight : pool.weight * this.ways('exploded', pool.exploded, exploded);
      ways += weight * this.ways('plain', pool.plain, plain);
    }
    return ways;
  }

  private ways(sort: keyof Mix, dice: number, placed: number): bigint {
    const row = (this.binomials[dice] ??= [1n]);
    for (let last = row.length - 1; last < placed; last++) {
      row.push((row[last]! * BigInt(dice - last)) / BigInt(last + 1));
    }
    return row[placed]! * (this.powers[sort][dice - placed] ??= this.toCome[sort] ** BigInt(dice - placed));
  }
}

/** Every mix of fewer than `reach` dice that a pool can hold, by its exploded dice and then its plain ones. */
function emptyStates(most: Mix, reach: number): Placed[][] {
  const grid: Placed[][] = [];
  for (let exploded = 0; exploded <= most.exploded && exploded < reach; exploded++) {
    const row: Placed[] = [];
    for (let plain = 0; plain <= most.plain && plain + exploded < reach; plain++) {
      row.push({ plain, exploded, sums: new Map(), rest: 0n });
    }
    grid.push(row);
  }
  return grid;
}

/**
 * The sum of the kept dice, over pools that each have a weight. It deals out the faces in rank order and
 * merges equal states. Once the last kept rank is filled, the other dice are counted and never placed.
 */
export function keptSums(pools: readonly WeightedMix[], faces: readonly RankedFace[], ranks: Ranks): Weights {
  const { skip, take } = ranks;
  const most: Mix = { plain: 0, exploded: 0 };
  let largest = 0;
  for (const { plain, exploded } of pools) {
    most.plain = Math.max(most.plain, plain);
    most.exploded = Math.max(most.exploded, exploded);
    largest = Math.max(largest, plain + exploded);
  }
  const reach = Math.max(1, Math.min(skip + take, largest + 1));
  const canFill = reach <= largest;
  const completions = new Completions(pools);
  for (const { sort, weight } of faces) completions.add(sort, weight);
  const grid = emptyStates(most, reach);
  grid[0]![0]!.sums = certainly(0);
  // The fullest first, so that each state is read before an emptier one adds to it.
  const states = grid.flat().reverse();
  if (canFill) for (const state of states) state.rest = completions.of(state);

  const sums: Weights = new Map();
  for (const { score, weight, sort } of faces) {
    completions.add(sort, -weight);
    for (const state of states) {
      const { plain, exploded, rest: before } = state;
      if (canFill) state.rest = completions.of(state);
      if (state.sums.size === 0) continue;
      const kept = keptOf(plain + exploded, ranks);
      let filling = before - state.rest;
      let ways = 1n;
      for (let showing = 1; ; showing++) {
        const next = sort === 'plain' ? grid[exploded]![plain + showing] : grid[exploded + showing]?.[plain];
        if (!next) break;
        ways = (ways * weight * BigInt(next[sort])) / BigInt(showing);
        if (canFill && next.rest === 0n) continue;
        addShifted(next.sums, state.sums, score * (keptOf(plain + exploded + showing, ranks) - kept), ways);
        filling -= ways * next.rest;
      }
      if (canFill) addShifted(sums, state.sums, score * (take - kept), filling);
    }
  }
  for (const { plain, exploded, weight } of pools) {
    const whole = grid[exploded]?.[plain];
    if (whole) addShifted(sums, whole.sums, 0, weight);
  }
  return sums;
}
