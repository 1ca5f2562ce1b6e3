import { draw, type Drawing } from '../../contract/drawing.ts';
import type { Estimate } from '../interval.ts';

const [WIDTH, HEIGHT] = [720, 380];
const EDGE = { left: 58, right: 24, top: 16, bottom: 54 };
const LETTER = { width: 6.4, height: 14 };

/** A chart's scale along one edge. */
interface Ruler {
  name: string;
  least: number;
  most: number;
  ticks: { at: number; text: string }[];
}

const tidy = (length: number): number => Math.round(length * 10) / 10;
const share = ({ least, most }: Ruler, value: number): number => (value - least) / (most - least);

/** Round numbers that cover a range. */
export function rulerFor(
  name: string,
  low: number,
  high: number,
  write: (value: number) => string,
  finest: number,
): Ruler {
  const rough = Math.max(finest, (high - low) / 7);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].find((times) => times * power >= rough)! * power;
  const first = Math.floor(low / step + 1e-9);
  const count = Math.max(1, Math.ceil(high / step - 1e-9) - first);
  const ticks = Array.from({ length: count + 1 }, (_, index) => (first + index) * step).map((at) => ({
    at,
    text: write(at),
  }));
  return { name, least: ticks[0]!.at, most: ticks.at(-1)!.at, ticks };
}

class Chart {
  private readonly across: Ruler;
  private readonly up: Ruler;

  constructor(across: Ruler, up: Ruler) {
    this.across = across;
    this.up = up;
  }

  x(value: number): number {
    return tidy(EDGE.left + share(this.across, value) * (WIDTH - EDGE.left - EDGE.right));
  }

  y(value: number): number {
    return tidy(HEIGHT - EDGE.bottom - share(this.up, value) * (HEIGHT - EDGE.top - EDGE.bottom));
  }

  line(kind: string, x1: number, y1: number, x2: number, y2: number): Drawing {
    return draw('line', { class: kind, x1: this.x(x1), y1: this.y(y1), x2: this.x(x2), y2: this.y(y2) });
  }

  picture(label: string, ...marks: Drawing[]): Drawing {
    const { across, up } = this;
    const middle = { 'text-anchor': 'middle' };
    return draw(
      'svg',
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, class: 'plot', role: 'img', 'aria-label': label },
      ...up.ticks.flatMap(({ at, text }) => [
        this.line('ruling', across.least, at, across.most, at),
        draw('text', { x: EDGE.left - 8, y: this.y(at) + 4, 'text-anchor': 'end' }, text),
      ]),
      ...across.ticks.map(({ at, text }) =>
        draw('text', { x: this.x(at), y: HEIGHT - EDGE.bottom + 20, ...middle }, text),
      ),
      draw('text', { class: 'axis', x: (WIDTH + EDGE.left) / 2, y: HEIGHT - 8, ...middle }, across.name),
      draw(
        'text',
        { class: 'axis', transform: `translate(14 ${(HEIGHT - EDGE.bottom) / 2}) rotate(-90)`, ...middle },
        up.name,
      ),
      ...marks,
    );
  }
}

export interface CurvePoint extends Required<Estimate> {
  at: number;
  text: string;
  chosen: boolean;
}

/** A rate along a range, with its band and a line at one half. */
export function curveChart(
  points: readonly CurvePoint[],
  name: string,
  up: Ruler,
  colour: string,
  label: string,
): Drawing {
  const [least, most] = [points[0]!.at, points.at(-1)!.at];
  const margin = (most - least) / 25;
  const ticks = points.filter((_, index) => points.length <= 14 || index % 2 === 0);
  const chart = new Chart({ name, least: least - margin, most: most + margin, ticks }, up);
  const along = (height: (point: CurvePoint) => number): string[] =>
    points.map((point) => `${chart.x(point.at)},${chart.y(height(point))}`);
  const band = [...along(({ interval }) => interval[1]), ...along(({ interval }) => interval[0]).reverse()];
  return chart.picture(
    label,
    draw('polygon', { points: band.join(' '), fill: colour, 'fill-opacity': 0.25 }),
    chart.line('level', least - margin, 0.5, most + margin, 0.5),
    draw('polyline', { class: 'curve', points: along(({ value }) => value).join(' ') }),
    ...points.flatMap(({ at, value, chosen }) => {
      const centre = { cx: chart.x(at), cy: chart.y(value) };
      const dot = draw('circle', { class: 'dot', ...centre, r: 5, fill: colour });
      return chosen ? [draw('circle', { class: 'ring', ...centre, r: 11 }), dot] : [dot];
    }),
  );
}

export interface PricePoint extends Required<Estimate> {
  name: string;
  cost: number;
  verdict: string;
}

/** Worth against cost. The mispriced are named, the furthest out first, for as long as there is room. */
export function priceChart(points: readonly PricePoint[], across: Ruler, up: Ruler, label: string): Drawing {
  const chart = new Chart(across, up);
  const [from, to] = [Math.max(across.least, up.least), Math.min(across.most, up.most)];
  const taken = points.map(({ cost, value }) => ({
    left: chart.x(cost) - 4,
    right: chart.x(cost) + 4,
    y: chart.y(value),
  }));
  const names = points
    .filter(({ verdict }) => verdict !== 'fair')
    .sort((a, b) => Math.abs(b.value - b.cost) - Math.abs(a.value - a.cost))
    .flatMap(({ name, cost, value }) => {
      const [x, y, width] = [chart.x(cost), chart.y(value), name.length * LETTER.width];
      const left = [x + 8, x - 8 - width].find(
        (start) =>
          start >= EDGE.left &&
          start + width <= WIDTH &&
          taken.every(
            (box) =>
              box.right < start || box.left > start + width || Math.abs(box.y - y) > LETTER.height * 0.8,
          ),
      );
      if (left === undefined) return [];
      taken.push({ left, right: left + width, y });
      const place = left > x ? { x: left, 'text-anchor': 'start' } : { x: x - 8, 'text-anchor': 'end' };
      return [draw('text', { class: 'name', ...place, y: y + 4 }, name)];
    });
  return chart.picture(
    label,
    chart.line('level', from, from, to, to),
    ...points.map(({ cost, interval }) => chart.line('whisker', cost, interval[0], cost, interval[1])),
    ...points.map(({ name, cost, value, verdict }) =>
      draw(
        'circle',
        { class: `dot ${verdict}`, cx: chart.x(cost), cy: chart.y(value), r: 4.5 },
        draw('title', {}, name),
      ),
    ),
    ...names,
  );
}
