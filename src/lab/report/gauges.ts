import { draw, type Drawing } from '../../contract/drawing.ts';
import type { Estimate } from '../interval.ts';
import type { Cell } from './model.ts';

const percent = (share: number): string => `${(100 * Math.min(1, Math.max(0, share))).toFixed(1)}%`;

export function swatch(colour: string): Drawing {
  return draw(
    'svg',
    { class: 'tint', viewBox: '0 0 10 10', 'aria-hidden': 'true' },
    draw('circle', { cx: 5, cy: 5, r: 4.5, fill: colour }),
  );
}

export function barOf(
  { value, interval, least = 0, most, mark }: NonNullable<Cell['bar']>,
  colour: string | undefined,
): Drawing {
  const at = (number: number): number => Math.min(1, Math.max(0, (number - least) / (most - least)));
  const [from, to] = [at(Math.min(0, value)), at(Math.max(0, value))];
  const upright = (kind: string, number: number, y1: string, y2: string): Drawing =>
    draw('line', { class: kind, x1: percent(at(number)), x2: percent(at(number)), y1, y2 });
  const whisker = interval && [
    draw('line', {
      class: 'whisker',
      x1: percent(at(interval[0])),
      x2: percent(at(interval[1])),
      y1: '50%',
      y2: '50%',
    }),
    ...interval.map((end) => upright('whisker', end, '28%', '72%')),
  ];
  return draw(
    'svg',
    { class: 'gauge', 'aria-hidden': 'true' },
    draw('rect', { class: 'track', y: '12%', width: '100%', height: '76%', rx: 2 }),
    draw('rect', {
      x: percent(from),
      y: '12%',
      width: percent(to - from),
      height: '76%',
      rx: 2,
      ...(colour ? { class: 'dyed', fill: colour } : { class: 'fill' }),
    }),
    ...(mark === undefined ? [] : [upright('level', mark, '0%', '100%')]),
    ...(whisker ?? []),
  );
}

/** A histogram's column, on a scale that ends at `most`. */
export function pillarOf({ value, interval = [value, value] }: Estimate, most: number): Drawing {
  const top = (number: number): string => percent(1 - number / most);
  return draw(
    'svg',
    { 'aria-hidden': 'true' },
    draw('rect', {
      class: 'fill',
      x: '8%',
      width: '84%',
      y: top(value),
      height: percent(value / most),
      rx: 2,
    }),
    draw('line', { class: 'whisker', x1: '50%', x2: '50%', y1: top(interval[0]), y2: top(interval[1]) }),
  );
}
