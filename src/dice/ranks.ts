import { addShifted, certainly, type Weights } from './weights.ts';

/** A pool that explodes holds two sorts of dice: those that showed an exploding face, and the plain rest. */
export interface Mix {
  plain: number;
  exploded: number;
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

function remembering(work: (key: number) => bigint): (key: number) => bigint {
  const known: bigint[] = [];
  return (key) => (known[key] ??= work(key));
}

function binomials(): (count: number, chosen: number) => bigint {
  const rows: bigint[][] = [];
  return (count, chosen) => {
    const row = (rows[count] ??= [1n]);
    for (let last = row.length - 1; last < chosen; last++) {
      row.push((row[last]! * BigInt(count - last)) / BigInt(last + 1));
    }
    return row[chosen]!;
  };
}

/**
 * The sum of the kept dice, over pools that each have a weight. It deals out the faces in rank order and
 * merges equal states. Once the last kept rank is filled, the other dice are counted and never placed.
 */
export function keptSums(
  pools: readonly (Mix & { weight: bigint })[],
  faces: readonly RankedFace[],
  { skip, take }: Ranks,
): Weights {
  const most: Mix = { plain: 0, exploded: 0 };
  let largest = 0;
  for (const { plain, exploded } of pools) {
    most.plain = Math.max(most.plain, plain);
    most.exploded = Math.max(most.exploded, exploded);
    largest = Math.max(largest, plain + exploded);
  }
  const reach = Math.max(1, Math.min(skip + take, largest + 1));
  const keptOf = (dice: number): number => Math.max(0, Math.min(dice - skip, take));
  const choose = binomials();
  const toCome = { plain: 0n, exploded: 0n };
  for (const { sort, weight } of faces) toCome[sort] += weight;

  const grid = Array.from({ length: Math.min(most.exploded + 1, reach) }, (_, exploded) =>
    Array.from({ length: Math.min(most.plain + 1, reach - exploded) }, (_, plain): Placed => ({
      plain,
      exploded,
      sums: new Map(),
      rest: 0n,
    })),
  );
  grid[0]![0]!.sums = certainly(0);
  // The fullest first, so that each state is read before an emptier one adds to it.
  const states = grid.flat().reverse();

  function countRest(): (state: Mix) => bigint {
    const { plain: plainWeight, exploded: explodedWeight } = toCome;
    const plainWays = remembering((dice) => plainWeight ** BigInt(dice));
    const explodedWays = remembering((dice) => explodedWeight ** BigInt(dice));
    return ({ plain, exploded }) => {
      let ways = 0n;
      for (const pool of pools) {
        if (pool.plain < plain || pool.exploded < exploded) continue;
        const places = choose(pool.plain, plain) * choose(pool.exploded, exploded);
        ways += places * plainWays(pool.plain - plain) * explodedWays(pool.exploded - exploded) * pool.weight;
      }
      return ways;
    };
  }

  const sums: Weights = new Map();
  const canFill = reach <= largest;
  if (canFill) {
    const restOf = countRest();
    for (const state of states) state.rest = restOf(state);
  }
  for (const { score, weight, sort } of faces) {
    toCome[sort] -= weight;
    const restOf = countRest();
    for (const state of states) {
      const { plain, exploded, rest: before } = state;
      if (canFill) state.rest = restOf(state);
      if (state.sums.size === 0) continue;
      const kept = keptOf(plain + exploded);
      let filling = before - state.rest;
      let ways = 1n;
      for (let showing = 1; ; showing++) {
        const next = sort === 'plain' ? grid[exploded]![plain + showing] : grid[exploded + showing]?.[plain];
        if (!next) break;
        ways = (ways * weight * BigInt(next[sort])) / BigInt(showing);
        if (canFill && next.rest === 0n) continue;
        addShifted(next.sums, state.sums, score * (keptOf(plain + exploded + showing) - kept), ways);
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
