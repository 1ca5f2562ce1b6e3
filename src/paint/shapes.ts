import type { Point } from '../field/point.ts';
import { times, type Whim } from './whim.ts';

export const FULL_TURN = Math.PI * 2;
export const ORIGIN: Point = { x: 0, y: 0 };

export function pair({ x, y }: Point): string {
  return `${Math.round(x)} ${Math.round(y)}`;
}

/** Angles are in radians, clockwise from the east. */
export function polar(from: Point, angle: number, length: number): Point {
  return { x: from.x + Math.cos(angle) * length, y: from.y + Math.sin(angle) * length };
}

export function angleOf(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

export function nudged(point: Point, x: number, y = x): Point {
  return { x: point.x + x, y: point.y + y };
}

export function partWay(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function line(...points: readonly Point[]): string {
  return `M${points.map(pair).join('L')}`;
}

export function polygon(points: readonly Point[]): string {
  return `${line(...points)}Z`;
}

export function rectangle(left: number, top: number, width: number, height: number): string {
  return `M${left} ${top}h${width}v${height}h${-width}Z`;
}

export function oval(centre: Point, across: number, down = across): string {
  const [x, y] = [Math.round(across), Math.round(down)];
  return `M${pair(nudged(centre, -x, 0))}a${x} ${y} 0 1 1 ${2 * x} 0a${x} ${y} 0 1 1 ${-2 * x} 0Z`;
}

/** A closed curve that rounds off every corner. */
export function curve(points: readonly Point[]): string {
  const after = (index: number): string =>
    pair(partWay(points[index]!, points[(index + 1) % points.length]!, 0.5));
  return `M${after(points.length - 1)}${points.map((point, index) => `Q${pair(point)} ${after(index)}`).join('')}Z`;
}

/** Corners at uneven distances round a centre. */
export function lump(centre: Point, radius: number, corners: number, whim: Whim): Point[] {
  const start = whim.between(0, FULL_TURN);
  return times(corners, (index) =>
    polar(
      centre,
      start + ((index + whim.about(0.25)) * FULL_TURN) / corners,
      radius * whim.between(0.78, 1.08),
    ),
  );
}

/** A scalloped mass of leaves. */
export function foliage(centre: Point, radius: number, lobes: number, whim: Whim): string {
  const points = lump(centre, radius * 0.9, lobes, whim);
  const bulge = Math.round((radius * 2.9) / lobes);
  return `M${pair(points.at(-1)!)}${points.map((point) => `A${bulge} ${bulge} 0 0 1 ${pair(point)}`).join('')}Z`;
}

/** Blades of grass from one root. */
export function tuft(root: Point, height: number, whim: Whim): string {
  return times(4, (blade) =>
    line(
      nudged(root, (blade - 1.5) * height * 0.12, 0),
      polar(root, -Math.PI / 2 + (blade - 1.5) * 0.45 + whim.about(0.15), height * whim.between(0.65, 1.1)),
    ),
  ).join('');
}

/** A rectangle about a centre, with its length along an angle. */
export function block(centre: Point, angle: number, length: number, breadth: number): Point[] {
  const corner = (along: number, across: number): Point =>
    polar(polar(centre, angle, (along * length) / 2), angle + Math.PI / 2, (across * breadth) / 2);
  return [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)];
}
