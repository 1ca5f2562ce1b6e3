import { rateOf, type Estimate } from '../interval.ts';
import type { Lexicon } from './lexicon.ts';
import type { Cell, Watch } from './model.ts';

/** So many battles out of so many, with its bar. */
export function rateCell(lexicon: Lexicon, count: number, among: number, watch?: Watch, mark?: number): Cell {
  const rate = rateOf(count, among);
  return { ...lexicon.cell(rate, 'rate', watch), bar: { ...rate, most: 1, mark } };
}

/** The end of a scale that holds all these. */
export function reachOf(estimates: readonly Estimate[]): number {
  return Math.max(
    Number.MIN_VALUE,
    ...estimates.flatMap(({ value, interval = [] }) => [value, ...interval]).map(Math.abs),
  );
}
