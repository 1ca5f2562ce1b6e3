import { draw, type Drawing } from '../../contract/drawing.ts';
import type { Point } from '../../field/point.ts';
import { dashed, fill, GOLD, INK, inked, IVORY, stroke, transformed } from '../../paint/colours.ts';
import { angleOf, FULL_TURN, line, ORIGIN, oval, pair, polar, polygon } from '../../paint/shapes.ts';
import { inkOn } from './markup.ts';

// Every mark takes `pixel`: the length on the table of one pixel of the finished map.

const FONT = 'Verdana, "DejaVu Sans", sans-serif';
const MAGIC = '#8a3fc4';

function lengthOf(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** A path that stops short of its end. */
function shortened(path: readonly Point[], by: number): Point[] {
  const [from, to] = path.slice(-2);
  if (!from || !to) return [];
  const length = lengthOf(from, to);
  if (length <= by) return shortened(path.slice(0, -1), by - length);
  return [...path.slice(0, -1), polar(from, angleOf(from, to), length - by)];
}

/** Through its corners, each rounded off. */
function flowing(path: readonly Point[]): string {
  const bends = path.slice(1, -1).map((corner, index) => {
    const [before, after] = [path[index]!, path[index + 2]!];
    const cut = Math.min(lengthOf(before, corner), lengthOf(corner, after)) / 2;
    const [enter, leave] = [before, after].map((end) => polar(corner, angleOf(corner, end), cut));
    return `L${pair(enter!)}Q${pair(corner)} ${pair(leave!)}`;
  });
  return `M${pair(path[0]!)}${bends.join('')}L${pair(path.at(-1)!)}`;
}

const ARROWS = {
  move: { width: 5, head: 13, dashes: [] },
  retreat: { width: 3.5, head: 11, dashes: [7, 5] },
  shot: { width: 3, head: 9, dashes: [0.1, 6] },
};

/** `short` is how far before the end of the path its point stops. Nothing, if that leaves no room for it. */
export function arrow(
  kind: keyof typeof ARROWS,
  path: readonly Point[],
  short: number,
  colour: string,
  pixel: number,
): Drawing[] {
  const { width, head, dashes } = ARROWS[kind];
  const tip = shortened(path, short).at(-1);
  const shaft = shortened(path, short + head * pixel);
  if (!tip || shaft.length < 2) return [];
  const neck = shaft.at(-1)!;
  const barbs = [1, -1].map((way) =>
    polar(neck, angleOf(neck, tip) + (way * Math.PI) / 2, 0.6 * head * pixel),
  );
  const point = polygon([tip, ...barbs]);
  const drawn = (paint: string, more: number): Drawing => {
    const solid = stroke(flowing(shaft), paint, (width + more) * pixel);
    const pattern = dashes.map((dash) => Math.ceil(dash * pixel)).join(' ');
    return dashes.length > 0 ? dashed(solid, pattern, kind === 'shot' ? 'round' : 'butt') : solid;
  };
  return [drawn(IVORY, 2.4), stroke(point, IVORY, 2.4 * pixel), drawn(colour, 0), fill(point, colour)];
}

export function spell(from: Point, to: Point, short: number, pixel: number): Drawing[] {
  return arrow('shot', [from, to], short, MAGIC, pixel);
}

/** Its drawings are measured in pixels. */
export function pinned(at: Point, pixel: number, ...drawings: Drawing[]): Drawing {
  return transformed(`translate(${pair(at)}) scale(${pixel.toFixed(2)})`, ...drawings);
}

/** Crossed swords on a burst. */
export function clash(): Drawing {
  const rays = Array.from({ length: 18 }, (_, ray) =>
    polar(ORIGIN, (ray * FULL_TURN) / 18, ray % 2 ? 90 : 130),
  );
  const swords = 'M-55 55L52 -52M-52 22L-22 52M55 55L-52 -52M52 22L22 52';
  return transformed('scale(.095)', inked(polygon(rays), GOLD, 10), stroke(swords, INK, 17));
}

export function cross(colour: string): Drawing {
  const bars = 'M-8 -8L8 8M-8 8L8 -8';
  return draw('g', {}, stroke(bars, INK, 8.5), stroke(bars, IVORY, 7), stroke(bars, colour, 4));
}

function lettering(text: string, colour: string, at: Point): Drawing {
  const style = { 'font-family': FONT, 'font-size': 10.5, 'font-weight': 700, 'text-anchor': 'middle' };
  return draw('text', { ...style, x: at.x, y: at.y + 3.8, fill: colour }, text);
}

export const KEY_RADIUS = 9;

export function keyMark(key: string, colour: string): Drawing {
  const disc = inked(
    oval(ORIGIN, KEY_RADIUS + 2 * Math.max(0, key.length - 2), KEY_RADIUS),
    colour,
    1.5,
    IVORY,
  );
  return draw('g', {}, disc, lettering(key, inkOn(colour), ORIGIN));
}

/** A bar so many pixels long, from the origin to the right. */
export function scaleBar(pixels: number, text: string): Drawing {
  const bar = line({ x: 0, y: -4 }, ORIGIN, { x: pixels, y: 0 }, { x: pixels, y: -4 });
  const plate = draw('rect', {
    x: -7,
    y: -19,
    width: Math.round(pixels) + 14,
    height: 25,
    rx: 4,
    fill: IVORY,
    opacity: 0.85,
  });
  return draw(
    'g',
    {},
    plate,
    stroke(bar, INK, 1.5),
    lettering(text, INK, { x: Math.round(pixels / 2), y: -10 }),
  );
}
