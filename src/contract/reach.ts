import type { Degrees } from '../field/angle.ts';
import type { Length } from '../field/length.ts';
import { distance, toward, type Point } from '../field/point.ts';
import { obstacleInLane, type Field } from '../field/terrain.ts';

const RAY: Degrees = 3;
const HALVINGS = 7;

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

/** For a planner: how far a piece's centre gets in a straight line with one move, with two, and so on. */
export function reachOutlines(start: Point, moves: number, going: Going): Point[][] {
  const { width, depth } = going.field;
  const inside = (value: number, most: number): number => Math.max(0, Math.min(most, value));
  let ends = Array<Point>(360 / RAY).fill(start);
  return Array.from({ length: moves }, () => {
    ends = ends.map((from, ray) => shortOfObstacles(going, from, going.stride(from, ray * RAY)));
    return ends.map(({ x, y }) => ({ x: inside(x, width), y: inside(y, depth) }));
  });
}
