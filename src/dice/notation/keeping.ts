import { keptOf, keptSums, type Mix, type RankedFace, type Ranks, type WeightedMix } from '../ranks.ts';
import { addShifted, certainly, type Weights } from '../weights.ts';
import { planRepeat } from './arithmetic.ts';
import { planChain, type Parted, type Planning } from './die.ts';
import {
  handsOf,
  priceOfProduct,
  rangeOf,
  rangeOfSum,
  valuesIn,
  type Budget,
  type Odds,
  type Plan,
  type Range,
} from './plan.ts';
import { scoreOf, type Pool, type Selection } from './syntax.ts';

/** What is known of one sort of dice before the work is done. */
interface Sort {
  /** The most dice of this sort that a pool can hold. */
  dice: number;
  faces: number;
  scores: Range;
}

/** A pool from which dice will be kept. */
interface Heap {
  plain: Sort;
  exploded: Sort;
  fewest: number;
  most: number;
  scores: Range;
  /** The number of mixes that it can hold. */
  mixes: number;
  bits: number;
  run(): { mixes: WeightedMix[]; faces: Pick<Parted, keyof Mix>; total: bigint };
}

/** All the states together may take the memory of this many full tables. */
const TABLES_AT_ONCE = 4;
const NO_DICE: Sort = { dice: 0, faces: 0, scores: { least: 0, most: 0, step: 0 } };

function dropsBothEnds({ highest, lowest }: Selection): boolean {
  return highest !== undefined && lowest !== undefined;
}

/** Ranks count from the end that the selection names, and from the highest if it names both. */
function ranksOf(selection: Selection, dice: number): Ranks {
  const { action, highest, lowest = 0 } = selection;
  const named = highest ?? lowest;
  if (action === 'keep') return { skip: 0, take: named };
  return { skip: named, take: dropsBothEnds(selection) ? Math.max(0, dice - named - lowest) : Infinity };
}

function rankedFaces(pool: Pool, { plain, exploded }: Pick<Parted, keyof Mix>): RankedFace[] {
  const direction = pool.selection!.highest === undefined ? 1 : -1;
  return [...plain.keys(), ...exploded.keys()]
    .sort((a, b) => direction * (a - b))
    .map((face) => ({
      score: scoreOf(pool, face),
      weight: plain.get(face) ?? exploded.get(face)!,
      sort: plain.has(face) ? 'plain' : 'exploded',
    }));
}

/** Pays for `keptSums` state by state, so that even the pricing of a huge pool stops early. */
function payForRanks(heap: Heap, { skip, take }: Ranks, mixes: number, budget: Budget): void {
  const reach = Math.max(1, Math.min(skip + take, heap.most + 1));
  const faces = heap.plain.faces + heap.exploded.faces;
  const dieBits = heap.bits / Math.max(1, heap.most);
  const spread = ({ scores }: Sort): number => (scores.most - scores.least) / (heap.scores.step || 1);
  let held = 0;
  for (let exploded = 0; exploded <= heap.exploded.dice && exploded < reach; exploded++) {
    for (let plain = 0; plain <= heap.plain.dice && plain + exploded < reach; plain++) {
      const placed = plain + exploded;
      const sums = Math.min(
        valuesIn(rangeOfSum(Math.max(0, placed - skip), Math.max(0, placed - skip), heap.scores)),
        plain * spread(heap.plain) + exploded * spread(heap.exploded) + skip * valuesIn(heap.scores) + 1,
        handsOf(plain, heap.plain.faces) * handsOf(exploded, heap.exploded.faces),
      );
      const room = reach - 1 - placed;
      const moves =
        heap.plain.faces * Math.min(room, heap.plain.dice - plain) +
        heap.exploded.faces * Math.min(room, heap.exploded.dice - exploded);
      const placedBits = placed * dieBits;
      held += sums;
      budget.hold(held / TABLES_AT_ONCE, placedBits);
      budget.spend(moves * (sums / 2 + 3) * priceOfProduct(placedBits, (room * dieBits) / 2));
      const counting = reach > heap.most ? 0 : 2 * mixes * priceOfProduct(heap.bits / 2, heap.bits / 2);
      budget.spend(faces * (counting + (sums / 2 + 1) * priceOfProduct(placedBits, heap.bits - placedBits)));
    }
  }
}

function planHeap(pool: Pool, heap: Heap, budget: Budget): Plan {
  const selection = pool.selection!;
  if (!dropsBothEnds(selection)) {
    payForRanks(heap, ranksOf(selection, heap.most), heap.mixes, budget);
  } else {
    // The kept ranks depend on the size of the pool, so each size is worked out apart.
    const mixes = heap.mixes / (heap.most - heap.fewest + 1);
    for (let most = heap.fewest; most <= heap.most; most++) {
      payForRanks(
        { ...heap, most, bits: (heap.bits * most) / (heap.most || 1) },
        ranksOf(selection, most),
        mixes,
        budget,
      );
    }
  }

  function run(): Odds {
    const { mixes, faces, total } = heap.run();
    const ranked = rankedFaces(pool, faces);
    if (!dropsBothEnds(selection))
      return { weights: keptSums(mixes, ranked, ranksOf(selection, heap.most)), total };
    const weights: Weights = new Map();
    for (let dice = heap.fewest; dice <= heap.most; dice++) {
      const alike = mixes.filter(({ plain, exploded }) => plain + exploded === dice);
      if (alike.length > 0) addShifted(weights, keptSums(alike, ranked, ranksOf(selection, dice)), 0, 1n);
    }
    return { weights, total };
  }

  const fewest = keptOf(heap.fewest, ranksOf(selection, heap.fewest));
  const most = keptOf(heap.most, ranksOf(selection, heap.most));
  const size = handsOf(most, heap.plain.faces + heap.exploded.faces + (fewest === most ? 0 : 1));
  return budget.accept({ ...rangeOfSum(fewest, most, heap.scores), size, bits: heap.bits, run }, 0);
}

/** Keeps some of `count` dice, each of which is `die`. */
export function planKeeping(pool: Pool, count: Plan, die: Plan, budget: Budget): Plan {
  const scores = pool.success ? rangeOf([0, 1]) : die;
  const heap: Heap = {
    plain: { dice: count.most, faces: die.size, scores },
    exploded: NO_DICE,
    fewest: count.least,
    most: count.most,
    scores,
    mixes: count.size,
    bits: count.bits + count.most * die.bits,
    run() {
      const counts = count.run();
      const { weights, total } = die.run();
      const mixes: WeightedMix[] = [];
      counts.weights.forEach((weight, plain) => {
        mixes.push({ plain, exploded: 0, weight: weight * total ** BigInt(count.most - plain) });
      });
      const faces = { plain: weights, exploded: new Map() };
      return { mixes, faces, total: counts.total * total ** BigInt(count.most) };
    },
  };
  return planHeap(pool, heap, budget);
}

/**
 * Keeps some of a pool that grows as it explodes. However many dice of each sort it comes to hold, those of
 * one sort are alike and independent. The two counts are found as one sum, with `radix` for an exploded die.
 */
export function planKeepingExtras(pool: Pool, count: Plan, faces: Parted, planning: Planning): Plan {
  const { budget, depth } = planning;
  const radix = count.most + 1;
  const chain = planChain({ plain: certainly(1), exploded: certainly(radix), total: faces.total }, planning);
  const tallies = planRepeat(count, chain, budget);
  const scoresOf = (...sorts: Weights[]): Range =>
    rangeOf(sorts.flatMap((sort) => [...sort.keys()].map((face) => scoreOf(pool, face))));
  const most = count.most * (depth + 1);
  const heap: Heap = {
    plain: { dice: count.most, faces: faces.plain.size, scores: scoresOf(faces.plain) },
    exploded: { dice: most, faces: faces.exploded.size, scores: scoresOf(faces.exploded) },
    fewest: count.least,
    most,
    scores: scoresOf(faces.plain, faces.exploded),
    mixes: tallies.size / 2,
    bits: tallies.bits,
    run() {
      const { weights, total } = tallies.run();
      const mixes = [...weights].map(([tally, weight]) => ({
        plain: tally % radix,
        exploded: Math.floor(tally / radix),
        weight,
      }));
      return { mixes, faces, total };
    },
  };
  return planHeap(pool, heap, budget);
}
