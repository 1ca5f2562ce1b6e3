import type { Point } from '../../field/point.ts';
import { contains, type Polygon } from '../../field/polygon.ts';
import { distanceToSegment } from '../../field/segment.ts';
import { angleOf, partWay, polar } from '../shapes.ts';
import { times } from '../whim.ts';

export type Edge = readonly [from: Point, to: Point];

/** A place on a line, and the way that the line runs there. */
export interface Station extends Point {
  angle: number;
}

export function edgesOf(points: readonly Point[], closed = true): Edge[] {
  const edges = points.map((point, index): Edge => [point, points[(index + 1) % points.length]!]);
  return closed ? edges : edges.slice(0, -1);
}

export function lengthOf([from, to]: Edge): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

export function longestOf(edges: readonly Edge[]): Edge {
  return edges.reduce((longest, edge) => (lengthOf(edge) > lengthOf(longest) ? edge : longest));
}

/** The same polygon, wound so that its inside is to the right of every edge. */
export function clockwise(points: Polygon): Polygon {
  const area = edgesOf(points).reduce((sum, [from, to]) => sum + from.x * to.y - to.x * from.y, 0);
  return area < 0 ? points.toReversed() : points;
}

/** How far inside a polygon a point lies; negative outside. */
export function depthIn(points: Polygon, point: Point): number {
  let nearest = Infinity;
  for (const [index, corner] of points.entries())
    nearest = Math.min(nearest, distanceToSegment(point, points.at(index - 1)!, corner));
  return contains(points, point) ? nearest : -nearest;
}

const MOST_STATIONS = 500;

export function stationsAlong(edges: readonly Edge[], spacing: number): Station[] {
  const step = Math.max(spacing, edges.reduce((sum, edge) => sum + lengthOf(edge), 0) / MOST_STATIONS);
  return edges.flatMap((edge) => {
    const count = Math.max(1, Math.round(lengthOf(edge) / step));
    return times(count, (index) => ({ ...partWay(...edge, (index + 0.5) / count), angle: angleOf(...edge) }));
  });
}

/** Points that far inside a clockwise polygon, in order round it. */
export function inset(points: Polygon, depth: number, spacing: number): Station[] {
  return stationsAlong(edgesOf(points), spacing)
    .map((station) => ({ ...polar(station, station.angle + Math.PI / 2, depth), angle: station.angle }))
    .filter((station) => depthIn(points, station) > depth * 0.85);
}

/** The way that a river or a road runs near a point: along its nearer and longer edges. */
export function flowAt(edges: readonly Edge[], point: Point): number {
  let [x, y] = [0, 0];
  for (const edge of edges) {
    const weight = (lengthOf(edge) / (distanceToSegment(point, ...edge) + 300)) ** 2;
    // Angles are doubled so that opposite banks, which run opposite ways, agree.
    x += Math.cos(2 * angleOf(...edge)) * weight;
    y += Math.sin(2 * angleOf(...edge)) * weight;
  }
  return Math.atan2(y, x) / 2;
}

/** How sharply a line turns to the right from one edge to the next, in radians. */
export function turnBetween(arriving: Edge, leaving: Edge): number {
  const turn = angleOf(...leaving) - angleOf(...arriving);
  return Math.atan2(Math.sin(turn), Math.cos(turn));
}

/** The edges of a clockwise river or road, less its ends: short edges with a sharp corner on either hand. */
export function banksOf(points: Polygon): Edge[] {
  const edges = edgesOf(points);
  const perimeter = edges.reduce((sum, edge) => sum + lengthOf(edge), 0);
  return edges.filter((edge, index) => {
    const corners = [
      turnBetween(edges.at(index - 1)!, edge),
      turnBetween(edge, edges[(index + 1) % edges.length]!),
    ];
    return lengthOf(edge) > perimeter / 6 || corners.some((turn) => turn < 0.9);
  });
}

/** The strip of ground centred on a line. */
export function ribbon(points: readonly Point[], breadth: number): Polygon {
  const side = (sign: number): Point[] =>
    points.map((point, index) => {
      const [before, after] = [points[index - 1], points[index + 1]];
      const arriving = before ? angleOf(before, point) : angleOf(point, after!);
      const leaving = after ? angleOf(point, after) : arriving;
      const bend = Math.atan2(Math.sin(leaving - arriving), Math.cos(leaving - arriving)) / 2;
      return polar(
        point,
        arriving + bend + (sign * Math.PI) / 2,
        breadth / 2 / Math.max(0.5, Math.cos(bend)),
      );
    });
  return [...side(-1), ...side(1).reverse()];
}

const OVERRUN = 1200;

/** Carries an area on past the table's edge, so that a river has no bank across its mouth. */
export function overrun(points: Polygon, width: number, depth: number): Polygon {
  const push = (from: number, to: number, size: number): number => {
    if (from <= 0 && to <= 0) return -OVERRUN;
    return from >= size && to >= size ? OVERRUN : 0;
  };
  const pushes = edgesOf(points).map(([from, to]) => ({
    x: push(from.x, to.x, width),
    y: push(from.y, to.y, depth),
  }));
  return points.flatMap((point, index) => {
    const [before, after] = [pushes.at(index - 1)!, pushes[index]!];
    if (before.x === after.x && before.y === after.y) return [{ x: point.x + after.x, y: point.y + after.y }];
    return [before, after].map(({ x, y }) => ({ x: point.x + x, y: point.y + y }));
  });
}
