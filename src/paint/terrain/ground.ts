import type { Ground } from '../../content/table.ts';
import { draw, type Drawing } from '../../contract/drawing.ts';
import type { SceneTable } from '../../contract/scene.ts';
import type { Point } from '../../field/point.ts';
import { fill, shifted, stroke } from '../colours.ts';
import { line, nudged, oval, pair, polar, rectangle, tuft } from '../shapes.ts';
import { times, whimOf, type Whim } from '../whim.ts';

interface Palette {
  base: string;
  dark: string;
  light: string;
  /** Broad stains, as on a printed mat. */
  washes: readonly string[];
  flower: string;
  /** From a hill's foot to its crown. */
  slopes: readonly string[];
}

export const PALETTES: Readonly<Record<Ground, Palette>> = {
  grass: {
    base: '#7f9450',
    dark: '#465f2c',
    light: '#c2cc80',
    washes: ['#5c7a3c', '#a5ad60', '#9a8a54'],
    flower: '#f4eec6',
    slopes: ['#8a9850', '#9ca55b', '#b0b369', '#c3c07b'],
  },
  steppe: {
    base: '#aaa468',
    dark: '#666a38',
    light: '#e2d9a0',
    washes: ['#84904f', '#c9ba7e', '#a08654'],
    flower: '#b5492f',
    slopes: ['#ab9b60', '#baa96d', '#cab87d', '#d9c991'],
  },
  desert: {
    base: '#d3b880',
    dark: '#94733f',
    light: '#f5e5b8',
    washes: ['#bc9860', '#e8d39f', '#b8a56e'],
    flower: '#7c8448',
    slopes: ['#c5a068', '#d0ae76', '#dcbe88', '#e8cf9d'],
  },
};

function tile(id: string, size: number, ...drawings: Drawing[]): Drawing {
  return draw('pattern', { id, width: size, height: size, patternUnits: 'userSpaceOnUse' }, ...drawings);
}

function spots(count: number, size: number, margin: number, whim: Whim): Point[] {
  return times(count, () => ({
    x: whim.between(margin, size - margin),
    y: whim.between(margin, size - margin),
  }));
}

function grain(id: string, ground: Ground, whim: Whim): Drawing {
  const { dark, light } = PALETTES[ground];
  const size = 970;
  const length = ground === 'desert' ? 5 : 26;
  const flecks = (): string[] =>
    spots(380, size, 0, whim).map((spot) => line(spot, polar(spot, whim.between(-2.3, -0.8), length)));
  return tile(id, size, stroke(flecks(), dark, 9, 0.24), stroke(flecks(), light, 9, 0.3));
}

function ripples(spot: Point, whim: Whim): string {
  return times(4, (row) => {
    const start = nudged(spot, whim.about(70) - 180, row * 52 - 90);
    return `M${pair(start)}q70 -34 140 -8t${Math.round(whim.between(90, 170))} -12`;
  }).join('');
}

function details(id: string, ground: Ground, whim: Whim): Drawing {
  const { dark, light, flower } = PALETTES[ground];
  const size = 4300;
  const clusters = (count: number, each: number): Point[] =>
    spots(count, size, 220, whim).flatMap((spot) =>
      times(each, () => nudged(spot, whim.about(150), whim.about(110))),
    );
  const growth =
    ground === 'desert'
      ? spots(24, size, 260, whim).map((spot) => ripples(spot, whim))
      : clusters(46, 3).map((spot) => tuft(spot, whim.between(45, 75), whim));
  const pebbles = clusters(14, 3).map((spot) => oval(spot, whim.between(12, 24), whim.between(9, 16)));
  const flowers = clusters(9, 7).map((spot) => oval(spot, 9));
  return tile(
    id,
    size,
    shifted(-7, -7, stroke(growth, light, 10, 0.45)),
    stroke(growth, dark, 10, ground === 'desert' ? 0.28 : 0.5),
    shifted(6, 7, fill(pebbles, dark, 0.6)),
    fill(pebbles, '#d6cdb0', 0.8),
    fill(flowers, flower, 0.75),
  );
}

export function wash(id: string, colour: string): Drawing {
  const stop = (offset: number, opacity: number): Drawing =>
    draw('stop', { offset, 'stop-color': colour, 'stop-opacity': opacity });
  return draw('radialGradient', { id }, stop(0, 0.6), stop(0.5, 0.32), stop(1, 0));
}

export function grainOf(id: string): string {
  return `url(#${id}-grain)`;
}

export function paintGround({ width, depth, ground }: SceneTable, id: string): Drawing[] {
  const { base, washes } = PALETTES[ground];
  const whim = whimOf(ground);
  const cloth = rectangle(0, 0, width, depth);
  const reach = Math.sqrt(width * depth);
  const stains = times(42, (index) => {
    const radius = reach * (index < 12 ? whim.between(0.12, 0.24) : whim.between(0.03, 0.09));
    const centre = { x: whim.between(0, width), y: whim.between(0, depth) };
    return fill(
      oval(centre, radius, radius * whim.between(0.5, 0.9)),
      `url(#${id}-wash${index % washes.length})`,
    );
  });
  return [
    draw(
      'defs',
      {},
      grain(`${id}-grain`, ground, whim),
      details(`${id}-details`, ground, whim),
      ...washes.map((colour, index) => wash(`${id}-wash${index}`, colour)),
    ),
    fill(cloth, base),
    ...stains,
    fill(cloth, grainOf(id)),
    fill(cloth, `url(#${id}-details)`),
  ];
}
