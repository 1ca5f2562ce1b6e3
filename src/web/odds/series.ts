import type { OddsTable } from '../../dice/odds.ts';

export const MODES = ['exactly', 'atLeast', 'atMost'] as const;
export type Mode = (typeof MODES)[number];

export type Value = number | string;

const FLAT = 0.02;

/** A table's chances, to be read in any mode and at any value. */
export class Series {
  readonly table: OddsTable;
  /** Words have no order, and so no “at least”. */
  readonly ordered: boolean;
  /** The decimals of a percentage that tell neighbouring results apart. */
  readonly digits: number;
  /** The chance of the outcomes before each index, and of those from it on. Each tail is summed from its own end, to stay exact. */
  private readonly before = [0];
  private readonly onward = [0];

  constructor(table: OddsTable) {
    this.table = table;
    this.ordered = table.outcomes.every(({ value }) => typeof value === 'number');
    this.digits = table.outcomes.some(({ chance }) => chance > FLAT) ? 2 : 4;
    for (const { chance } of table.outcomes) this.before.push(this.before.at(-1)! + chance);
    for (const { chance } of table.outcomes.toReversed()) this.onward.push(this.onward.at(-1)! + chance);
    this.onward.reverse();
  }

  chanceOf(value: Value, mode: Mode): number {
    const { outcomes } = this.table;
    if (!this.ordered || typeof value === 'string')
      return outcomes.find((outcome) => outcome.value === value)?.chance ?? 0;
    const index = this.firstIndex((place) => (outcomes[place]!.value as number) >= value);
    const occurs = outcomes[index]?.value === value;
    const end = occurs ? index + 1 : index;
    if (mode === 'exactly') return this.faithful(outcomes[index]?.chance ?? 0, end - index);
    if (mode === 'atLeast') return this.faithful(this.onward[index]!, outcomes.length - index);
    return this.faithful(this.before[end]!, end);
  }

  /** The index of the first outcome at which the chances so far reach a share of the whole. */
  indexAt(share: number): number {
    const index = this.firstIndex((place) => this.before[place + 1]! >= share - Number.EPSILON);
    return Math.min(index, this.table.outcomes.length - 1);
  }

  valueAt(share: number): Value {
    return this.table.outcomes[this.indexAt(share)]!.value;
  }

  deviation(mean: number): number {
    let variance = 0;
    for (const { value, chance } of this.table.outcomes) variance += chance * (Number(value) - mean) ** 2;
    return Math.sqrt(variance);
  }

  /** The chance of so many outcomes is 0 only if they are none and 1 only if they are all, however floats round it. */
  private faithful(chance: number, count: number): number {
    if (count === 0 || count === this.table.outcomes.length) return Math.sign(count);
    return Math.min(1 - Number.EPSILON, Math.max(Number.MIN_VALUE, chance));
  }

  private firstIndex(reached: (index: number) => boolean): number {
    let [low, high] = [0, this.table.outcomes.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (reached(middle)) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}

/** Beyond this many values, the tails that nobody will ever roll are left out of a chart. */
const FEW = 30;
const TAIL = 0.0001;
const DENSE = 0.75;

export interface Span {
  /** Numbers in order, then words. */
  values: Value[];
  trimmed: boolean;
}

/** The values at which to compare some series. A short or nearly whole run of numbers has its gaps filled in. */
export function spanOf(all: readonly Series[]): Span {
  const distinct = [...new Set(all.flatMap(({ table }) => table.outcomes.map(({ value }) => value)))];
  const words = distinct.filter((value) => typeof value === 'string');
  let numbers = distinct.filter((value) => typeof value === 'number').sort((a, b) => a - b);
  const whole = numbers.length;
  if (whole > FEW && words.length === 0) {
    const least = Math.min(...all.map((series) => Number(series.valueAt(TAIL))));
    const most = Math.max(...all.map((series) => Number(series.valueAt(1 - TAIL))));
    numbers = numbers.filter((value) => value >= least && value <= most);
  }
  const trimmed = numbers.length < whole;
  const [first = 0, last = Infinity] = [numbers[0], numbers.at(-1)];
  if ((last - first < FEW || numbers.length > DENSE * (last - first)) && numbers.every(Number.isInteger))
    numbers = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  return { values: [...numbers, ...words], trimmed };
}

/** At most so many of some items, evenly spaced. */
export function thinned<Item>(items: readonly Item[], most: number): Item[] {
  const stride = Math.ceil(items.length / most);
  return items.filter((_, index) => index % stride === 0);
}
