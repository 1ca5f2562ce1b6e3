import type { SceneTable, SceneTerrain } from '../../contract/scene.ts';
import { aheadOf, offsetFrom, rightOf, type Body } from '../../field/body.ts';
import type { Length } from '../../field/length.ts';
import { distance, toward, type Point } from '../../field/point.ts';
import { contains } from '../../field/polygon.ts';
import type { Language } from '../../text/language.ts';

const REFINEMENTS = 12;

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** To a tenth, rounded up like the rules' own figures. */
export function lengthText(length: Length, { unit }: SceneTable, language: Language): string {
  return `${(Math.ceil((length * 10) / unit.length) / 10).toLocaleString(language)}${unit.symbol}`;
}

export function onTable({ x, y }: Point, { width, depth }: SceneTable): Point {
  return { x: clamp(x, 0, width), y: clamp(y, 0, depth) };
}

export function pointsText(points: readonly Point[]): string {
  return points.map(({ x, y }) => `${x},${y}`).join(' ');
}

function nearestOn(body: Body, point: Point): Point {
  if (body.round) return toward(body, point, body.width / 2);
  const right = clamp(rightOf(body, point), -body.width / 2, body.width / 2);
  return offsetFrom(body, right, clamp(aheadOf(body, point), -body.depth / 2, body.depth / 2));
}

/** Where to draw a tape between two bodies. Each end is moved in turn to the point nearest the other. */
export function tapeBetween(first: Body, second: Body): { from: Point; to: Point } {
  let from: Point = first;
  let to: Point = second;
  for (let round = 0; round < REFINEMENTS; round++) {
    from = nearestOn(first, to);
    to = nearestOn(second, from);
  }
  return { from, to };
}

export function nearestOnPath(path: readonly Point[], point: Point): Point {
  return path
    .map((to, index) => {
      const from = path[index - 1] ?? to;
      const [dx, dy] = [to.x - from.x, to.y - from.y];
      const share = clamp(
        ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1),
        0,
        1,
      );
      return { x: Math.round(from.x + share * dx), y: Math.round(from.y + share * dy) };
    })
    .reduce((best, next) => (distance(next, point) < distance(best, point) ? next : best));
}

/** The topmost terrain under a tap. A wall is thin, so near enough counts. */
export function terrainAt({ terrain, unit }: SceneTable, point: Point): SceneTerrain | undefined {
  return terrain.findLast(({ shape, points }) =>
    shape === 'area'
      ? contains(points, point)
      : distance(nearestOnPath(points, point), point) < unit.length / 2,
  );
}
