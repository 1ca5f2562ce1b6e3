import { spanOf, thinned, type Mode, type Series, type Value } from './series.ts';
import type { Answer } from './workings.ts';

/** A series in the chart. Its index is its line's, which gives it its look. */
export interface Plotted {
  index: number;
  title: string;
  stale: boolean;
  series: Series;
}

export function plottedOf(answers: readonly Answer[]): Plotted[] {
  return answers.flatMap(({ series, title, stale }, index) =>
    series ? { index, title, stale, series } : [],
  );
}

/** Where everything goes in a chart, in pixels. */
export interface Plot {
  kind: 'bars' | 'curves';
  values: Value[];
  trimmed: boolean;
  left: number;
  right: number;
  top: number;
  bottom: number;
  /** The room for one value's bars. */
  slot: number;
  ticks: Value[];
  levels: number[];
  x: (value: Value) => number;
  y: (chance: number) => number;
}

const MARGIN = { left: 50, right: 10, top: 22, bottom: 30 };
const THINNEST_BAR = 7;
const MOST_POINTS = 600;
const MOST_LEVELS = 5;
const DIGIT_WIDTH = 9;

/** The least of 1, 2, 5, 10, 20 and so on, and of their tenths, that is no less than `rough`. */
export function roundStep(rough: number): number {
  const power = 10 ** Math.floor(Math.log10(rough));
  return [1, 2, 5, 10].find((factor) => factor * power >= rough * (1 - 1e-9))! * power;
}

function ticksOf(first: number, last: number, room: number): number[] {
  const widest = Math.max(String(first).length, String(last).length) * 1.3 * DIGIT_WIDTH + DIGIT_WIDTH;
  const step = roundStep(Math.max(1, ((last - first) * widest) / room));
  const start = Math.ceil(first / step);
  return Array.from({ length: Math.floor(last / step) - start + 1 }, (_, index) => (start + index) * step);
}

export function plotOf(plotted: readonly Plotted[], mode: Mode, width: number, height: number): Plot {
  const all = plotted.map(({ series }) => series);
  const span = spanOf(all);
  const values = thinned(span.values, MOST_POINTS);
  const [left, right, top, bottom] = [MARGIN.left, width - MARGIN.right, MARGIN.top, height - MARGIN.bottom];
  const slot = (right - left) / values.length;
  const [first, last] = [Number(values[0]), Number(values.at(-1))];
  const ordered = all.every((series) => series.ordered);
  const gapless = ordered && last - first === values.length - 1;
  const roomy = (0.8 * slot) / all.length >= THINNEST_BAR;
  const stepwise = mode !== 'exactly' && all.length > 1 && values.length > 4;
  const kind =
    !ordered || values.length === 1 || (roomy && !stepwise && (gapless || slot > 40)) ? 'bars' : 'curves';

  let highest = 0;
  for (const series of all)
    for (const value of span.values) highest = Math.max(highest, series.chanceOf(value, mode));
  const step = roundStep(Math.min(1, highest) / MOST_LEVELS);
  const steps = Math.ceil(highest / step - 1e-9);
  const inset = Math.max(slot / 2, 2 * DIGIT_WIDTH);
  return {
    kind,
    values,
    trimmed: span.trimmed,
    left,
    right,
    top,
    bottom,
    slot,
    ticks: kind === 'bars' && !gapless ? values : ticksOf(first, last, right - left),
    levels: Array.from({ length: steps + 1 }, (_, index) => index * step),
    x: (value) =>
      kind === 'bars'
        ? left + slot * (values.indexOf(value) + 0.5)
        : left + inset + ((Number(value) - first) / (last - first)) * (right - left - 2 * inset),
    y: (chance) => bottom - (chance / (steps * step)) * (bottom - top),
  };
}
