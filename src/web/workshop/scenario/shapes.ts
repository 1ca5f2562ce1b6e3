import type { TerrainKind } from '../../../content/table.ts';
import type { SceneTable } from '../../../contract/scene.ts';
import { compass, cosine, sine } from '../../../field/angle.ts';
import { bodyAt, gapToPoint, outerRadius, type Body } from '../../../field/body.ts';
import { INCH, type Length } from '../../../field/length.ts';
import { distance, travel, type Point } from '../../../field/point.ts';
import { boundsOf, contains } from '../../../field/polygon.ts';
import { obstacleUnder, onTable, type Field } from '../../../field/terrain.ts';
import type { Position } from './things.ts';

export const TURN_DEGREES = 15;
export const GROWTH = 1.15;

export function middleOf(points: readonly Point[]): Point {
  const { left, top, right, bottom } = boundsOf(points);
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

/** To the nearest half unit, so that a scenario can be laid out again with a tape measure. */
export function snapped({ x, y }: Point, { unit }: SceneTable): Point {
  const snap = (length: number): number => (Math.round((2 * length) / unit.length) * unit.length) / 2;
  return { x: snap(x), y: snap(y) };
}

export function keptOn({ width, depth }: SceneTable, { x, y }: Point): Point {
  return { x: Math.max(0, Math.min(width, x)), y: Math.max(0, Math.min(depth, y)) };
}

/** Its middle stays on the table, so that nothing can be dragged out of reach. */
export function shifted({ points, facing }: Position, by: Point, table: SceneTable): Position {
  const from = middleOf(points);
  const to = keptOn(table, { x: from.x + by.x, y: from.y + by.y });
  return { facing, points: points.map(({ x, y }) => ({ x: x + to.x - from.x, y: y + to.y - from.y })) };
}

export function turned({ points, facing }: Position, degrees: number): Position {
  const middle = middleOf(points);
  const [sin, cos] = [sine(compass(degrees)), cosine(compass(degrees))];
  return {
    facing: facing === undefined ? undefined : compass(facing + degrees),
    points: points.map(({ x, y }) => ({
      x: middle.x + (x - middle.x) * cos - (y - middle.y) * sin,
      y: middle.y + (x - middle.x) * sin + (y - middle.y) * cos,
    })),
  };
}

export function grown({ points, facing }: Position, factor: number): Position {
  const middle = middleOf(points);
  return {
    facing,
    points: points.map(({ x, y }) => ({
      x: middle.x + (x - middle.x) * factor,
      y: middle.y + (y - middle.y) * factor,
    })),
  };
}

/** Half the width and depth, in inches, of the kinds that start as rectangles. */
const RECTANGLES: Partial<Record<TerrainKind, [number, number]>> = {
  building: [2, 1.5],
  ruin: [2, 2],
  crops: [3, 2],
  ford: [2.5, 1.5],
  road: [7, 1.25],
};
const BLOB_INCHES = [2.6, 3.1, 3.6, 3.2, 2.5, 3, 3.7, 3];
const BENDS: [number, number][] = [
  [-7, 0],
  [-2.5, -0.8],
  [2.5, 0.8],
  [7, 0],
];

/** A new piece of terrain, of a likely size and shape for its kind. */
export function outlineFor(kind: TerrainKind, at: Point): { shape: 'area' | 'wall'; points: Point[] } {
  const near = ([x, y]: [number, number]): Point => ({ x: at.x + x * INCH, y: at.y + y * INCH });
  if (kind === 'wall' || kind === 'hedge' || kind === 'wagons')
    return { shape: 'wall', points: [near([-3, 0]), near([0, -0.3]), near([3, 0])] };
  if (kind === 'river') {
    const bank = (side: number): Point[] => BENDS.map(([x, y]) => near([x, y + side]));
    return { shape: 'area', points: [...bank(-1.5), ...bank(1.5).reverse()] };
  }
  const [across, down] = RECTANGLES[kind] ?? [];
  if (across && down)
    return {
      shape: 'area',
      points: [near([-across, -down]), near([across, -down]), near([across, down]), near([-across, down])],
    };
  return { shape: 'area', points: BLOB_INCHES.map((inches, index) => travel(at, index * 45, inches * INCH)) };
}

export function rectangleOf(left: number, top: number, right: number, bottom: number): Point[] {
  return [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
}

const MOST_STEPS = 60;

/** The nearest point to the middle of an area that passes a test, or else the middle. */
export function nearestIn(
  area: readonly Point[],
  table: SceneTable,
  fits: (point: Point) => boolean,
): Point | undefined {
  const { left, top, right, bottom } = boundsOf(area);
  const middle = middleOf(area);
  const step: Length = Math.max(table.unit.length / 2, Math.max(right - left, bottom - top) / MOST_STEPS);
  const points: Point[] = [];
  for (let y = top; y <= bottom; y += step)
    for (let x = left; x <= right; x += step) points.push(snapped({ x, y }, table));
  return points
    .sort((a, b) => distance(a, middle) - distance(b, middle))
    .find((point) => contains(area, point) && fits(point));
}

/** Room in an area for one more piece, as large as any there: with space to turn if possible. */
export function roomIn(
  area: readonly Point[],
  table: SceneTable,
  field: Field,
  bodies: readonly Body[],
): Point {
  const radius = Math.max(table.unit.length, ...bodies.map(outerRadius));
  const clearBy =
    (gap: Length) =>
    (point: Point): boolean => {
      const disc = bodyAt({ width: 2 * gap, depth: 2 * gap, round: true }, point, 0);
      return (
        bodies.every((body) => gapToPoint(body, point) > gap) &&
        onTable(field, disc) &&
        !obstacleUnder(field, disc)
      );
    };
  return (
    nearestIn(area, table, clearBy(radius)) ?? nearestIn(area, table, clearBy(radius / 2)) ?? middleOf(area)
  );
}
