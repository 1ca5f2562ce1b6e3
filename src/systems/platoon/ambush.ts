import type { Refusal } from '../../engine/refusal.ts';
import { bodyAt } from '../../field/body.ts';
import { INCH, type Length } from '../../field/length.ts';
import { pathLength } from '../../field/path.ts';
import { distance, type Point, type Pose } from '../../field/point.ts';
import { distanceToSegment } from '../../field/segment.ts';
import type { Content } from './pack/content.ts';
import { along } from './routes.ts';
import { canShoot, shotOf, shotRefusal, type Shot } from './shots.ts';
import { findUnit, type Board, type Umpire, type Unit } from './state.ts';

/** A place on a path, facing along it. */
export interface Station extends Pose {
  /** The legs that lie wholly behind it. */
  leg: number;
  travelled: Length;
}

export interface Ambush {
  ambusher: Unit;
  at: Station;
}

/** Where on its path the mover is caught, if it is at a point. */
export function stationAt(mover: Pose, path: readonly Pose[], point: Point): Station {
  const { x, y } = point;
  let leg = 0;
  let least = Infinity;
  for (let other = 0; other < path.length; other++) {
    const off = distanceToSegment(point, other === 0 ? mover : path[other - 1]!, path[other]!);
    if (off < least) [leg, least] = [other, off];
  }
  const from = path[leg - 1] ?? mover;
  const last = path[path.length - 1];
  const arrived = last !== undefined && last.x === x && last.y === y;
  const facing = arrived ? last.facing : (along(from, [{ x, y }], Infinity)[0] ?? from).facing;
  return { x, y, facing, leg, travelled: pathLength(mover, path.slice(0, leg)) + distance(from, { x, y }) };
}

export function ambushShot(content: Content, board: Board, ambusher: Unit, point: Point): Shot {
  const { unit, path } = board.moving!;
  const mover = findUnit(board, unit)!;
  return shotOf(
    content,
    ambusher,
    mover,
    'ambush',
    ambusher,
    bodyAt(mover, point, stationAt(mover, path, point).facing),
  );
}

export function ambushRefusal(content: Content, board: Board, ambusher: Unit, point: Point): Refusal | null {
  return shotRefusal(content, board, ambushShot(content, board, ambusher, point));
}

/** Points an inch apart along a path, with both its ends. */
export function pacesAlong(start: Pose, path: readonly Point[]): Point[] {
  const way = path.length > 0 ? path : [start];
  const points: Point[] = [{ x: start.x, y: start.y }];
  const length = pathLength(start, way);
  for (let covered = INCH; covered < length + INCH; covered += INCH) {
    const { x, y } = covered >= length ? way[way.length - 1]! : along(start, way, covered).at(-1)!;
    points.push({ x, y });
  }
  return points;
}

/** The stretch of the path from the first point at which the ambusher could fire to the last. */
export function stretchInSight(content: Content, board: Board, ambusher: Unit, mover: Unit): Point[] {
  const { path } = board.moving!;
  if (
    distance(ambusher, mover) - pathLength(mover, path) - ambusher.depth - mover.depth >
    content.kinds[ambusher.slot]!.range
  )
    return [];
  const paces = pacesAlong(mover, path);
  const inSight = (point: Point): boolean =>
    canShoot(content, board, ambushShot(content, board, ambusher, point));
  const first = paces.find(inSight);
  if (!first) return [];
  const last = paces.findLast(inSight)!;
  const corners = path.slice(stationAt(mover, path, first).leg, stationAt(mover, path, last).leg);
  return [first, ...corners.map(({ x, y }) => ({ x, y })), { x: last.x, y: last.y }];
}

/** P3: each enemy on Ambush that could fire picks its point, or lets the move go by. They are sprung in the order of the path. */
export function layAmbushes(umpire: Umpire, mover: Unit): Ambush[] {
  const { content, state: board } = umpire;
  const ambushes: Ambush[] = [];
  for (const ambusher of board.units) {
    if (ambusher.order !== 'ambush' || ambusher.seat === mover.seat) continue;
    const points = stretchInSight(content, board, ambusher, mover);
    if (points.length === 0) continue;
    const point = umpire.ask({
      kind: 'point',
      on: 'path',
      key: 'ambush',
      side: content.sides[ambusher.seat]!,
      rule: 'P3',
      piece: ambusher.id,
      about: { unit: content.profiles[ambusher.slot]!.name, mover: content.profiles[mover.slot]!.name },
      points,
      pass: true,
      routine: true,
    });
    if (point) ambushes.push({ ambusher, at: stationAt(mover, board.moving!.path, point) });
  }
  return ambushes.sort((a, b) => a.at.travelled - b.at.travelled);
}
