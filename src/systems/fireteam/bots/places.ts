import { perContent } from '../../../bots/tables.ts';
import { compass } from '../../../field/angle.ts';
import { INCH } from '../../../field/length.ts';
import { bearing, travel, whole, type Point } from '../../../field/point.ts';
import type { Terrain } from '../../../field/terrain.ts';
import type { Content } from '../pack/content.ts';

const BEHIND_WALL = Math.round(1.2 * INCH);

function midway(a: Point, b: Point): Point {
  return { x: whole((a.x + b.x) / 2), y: whole((a.y + b.y) / 2) };
}

function sheltersIn({ shape, points, bounds }: Terrain): Point[] {
  if (shape === 'area')
    return [midway({ x: bounds.left, y: bounds.top }, { x: bounds.right, y: bounds.bottom })];
  return points.slice(1).flatMap((to, index) => {
    const from = points[index]!;
    return [90, -90].map((turn) => travel(midway(from, to), compass(bearing(from, to) + turn), BEHIND_WALL));
  });
}

/** The middle of each area of cover, and both sides of each stretch of wall. */
export const sheltersOf = perContent(({ ground }: Content): readonly Point[] =>
  ground.covers.terrain.flatMap(sheltersIn),
);
