import type { Ware } from '../contract/measures.ts';
import { around, rounded, Z, zAmong, type Interval } from './interval.ts';
import { dot, type Fit } from './regression.ts';

export interface Valuation {
  id: string;
  cost: number;
  /** In points, on the scale at which the whole list costs what it does now. */
  worth: number;
  interval: Interval;
  /** `fair` unless the gap is more than a twentieth of the cost, and more than luck would give any unit of the list. */
  verdict: 'overpriced' | 'underpriced' | 'fair';
}

/** A gap under this share of the cost is not worth mending. */
export const LEAST_GAP = 0.05;

/** Each weight as its share of them all, times the cost of them all. The last column is the first side's own edge. */
export function valuationsOf(wares: readonly Ware[], { weights, covariance }: Fit): Valuation[] {
  const varianceOf = (mix: readonly number[]): number =>
    dot(
      mix,
      covariance.map((row) => dot(mix, row)),
    );
  const all = wares.map(() => 1);
  const total = dot(all, weights);
  // A scale that might well be zero makes every worth meaningless.
  if (total <= 2 * Z * Math.sqrt(varianceOf(all))) return [];
  const scale = wares.reduce((sum, { cost }) => sum + cost, 0) / total;
  const valuations = wares.map(({ id, cost }, index): Valuation => {
    const worth = weights[index]! * scale;
    const slopes = wares.map((_, other) => (other === index ? 1 : 0) - weights[index]! / total);
    const error = scale * Math.sqrt(Math.max(0, varianceOf(slopes)));
    const gap = Math.abs(worth - cost);
    const fair = gap <= zAmong(wares.length) * error || gap <= Math.max(0.5, LEAST_GAP * cost);
    const verdict = fair ? 'fair' : worth < cost ? 'overpriced' : 'underpriced';
    return { id, cost, worth: rounded(worth), interval: around(worth, Z * error), verdict };
  });
  const bargain = ({ worth, cost }: Valuation): number => worth / Math.max(1, cost);
  return valuations.sort((a, b) => bargain(a) - bargain(b));
}
