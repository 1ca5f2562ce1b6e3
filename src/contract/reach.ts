import { compass, type Degrees } from '../field/angle.ts';
import type { Length } from '../field/length.ts';
import { bearing, distance, toward, type Point } from '../field/point.ts';
import { obstacleInLane, type Field } from '../field/terrain.ts';

const RAY: Degrees = 3;
const RAYS = 360 / RAY;
const HALVINGS = 7;
/** The turns that a later move may make, to get behind an obstacle. */
const TURNS: readonly Degrees[] = Array.from({ length: 25 }, (_, step) => (step - 12) * 9);

interface Going {
  field: Field;
  /** Half the breadth of the lane that the piece needs. */
  radius: Length;
  /** Where one move along a heading would end, if nothing stood in the way. */
  stride: (from: Point, heading: Degrees) => Point;
}

function shortOfObstacles({ field, radius }: Going, from: Point, to: Point): Point {
  if (!obstacleInLane(field, from, to, radius)) return to;
  let [clear, blocked] = [0, distance(from, to)];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = Math.floor((clear + blocked) / 2);
    if (obstacleInLane(field, from, toward(from, to, middle), radius)) blocked = middle;
    else clear = middle;
  }
  return toward(from, to, clear);
}

/** Lengthens the rays that an obstacle has stopped, wherever a move that turns at one of the `corners` gets further. */
function roundCorners(
  going: Going,
  start: Point,
  corners: readonly Point[],
  ends: Point[],
  stopped: ReadonlySet<number>,
): void {
  for (const [ray, corner] of corners.entries()) {
    for (const turn of TURNS) {
      const to = going.stride(corner, compass(ray * RAY + turn));
      const behind = Math.round(bearing(start, to) / RAY) % RAYS;
      if (!stopped.has(behind) || distance(start, to) <= distance(start, ends[behind]!)) continue;
      if (!obstacleInLane(going.field, corner, to, going.radius)) ends[behind] = to;
    }
  }
}

/** For a planner: how far a piece's centre gets in each direction with one straight move, with two, and so on. */
export function reachOutlines(start: Point, moves: number, going: Going): Point[][] {
  const { width, depth } = going.field;
  const inside = (value: number, most: number): number => Math.max(0, Math.min(most, value));
  const stopped = new Set<number>();
  let ends = Array<Point>(RAYS).fill(start);
  return Array.from({ length: moves }, (_, made) => {
    const corners = ends;
    ends = corners.map((from, ray) => {
      const to = going.stride(from, ray * RAY);
      const end = shortOfObstacles(going, from, to);
      if (end !== to) stopped.add(ray);
      return end;
    });
    if (made > 0 && stopped.size > 0) roundCorners(going, start, corners, ends, stopped);
    return ends.map(({ x, y }) => ({ x: inside(x, width), y: inside(y, depth) }));
  });
}
