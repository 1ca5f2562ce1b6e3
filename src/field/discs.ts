import { compass, type Degrees } from './angle.ts';
import { inLane, type Body } from './body.ts';
import { CONTACT, type Length } from './length.ts';
import { bearing, distance, travel, type Point, type Pose } from './point.ts';
import { obstacleInLane, type Field } from './terrain.ts';

// Single figures on round bases: how they touch, and how they get round what is in their way.

/** Where a figure may touch another, in degrees from the straight approach. */
export const AROUND: readonly Degrees[] = [0, 32, -32, 64, -64, 96, -96, 128, -128, 180];

/** Edge to edge, for a disc supposed at a point. */
export function gapFrom(disc: Pick<Body, 'width'>, at: Point, other: Body): number {
  const dx = at.x - other.x;
  const dy = at.y - other.y;
  return Math.sqrt(dx * dx + dy * dy) - (disc.width + other.width) / 2;
}

/** Where a disc's centre is when it touches another, on a bearing from that other. */
export function placeTouching(disc: Pick<Body, 'width'>, other: Body, heading: Degrees): Point {
  return travel(other, compass(heading), (disc.width + other.width) / 2 + 1);
}

/** A straight move that ends facing the way that it went. */
export function legTo(from: Point, to: Point): Pose {
  return { x: to.x, y: to.y, facing: bearing(from, to) };
}

/** What a disc must go round. */
export interface Obstacles<Other extends Body> {
  field: Field;
  bodies: readonly Other[];
  /** Whether one of the bodies is in the way, as an enemy is and a friend is not. */
  blocks(other: Other): boolean;
  /** How wide a berth it gives. */
  clearance: Length;
}

/** Points just clear of whatever shuts a straight line; none if it is open. */
function waysRound<Other extends Body>(
  obstacles: Obstacles<Other>,
  disc: Body,
  from: Point,
  to: Point,
): Point[] {
  const { field, bodies, clearance } = obstacles;
  const radius = disc.width / 2;
  const obstacle = obstacleInLane(field, from, to, radius);
  if (obstacle) {
    const margin = Math.ceil(radius) + clearance;
    const { left, right, top, bottom } = obstacle.bounds;
    return [
      { x: left - margin, y: top - margin },
      { x: right + margin, y: top - margin },
      { x: right + margin, y: bottom + margin },
      { x: left - margin, y: bottom + margin },
    ].filter((corner) => distance(from, corner) > clearance && !obstacleInLane(field, from, corner, radius));
  }
  for (const other of bodies) {
    if (!obstacles.blocks(other) || !inLane(other, from, to, radius)) continue;
    if (gapFrom(disc, to, other) < -CONTACT) continue;
    const heading = bearing(from, to);
    const aside = radius + other.width / 2 + 2 * clearance;
    return [travel(other, compass(heading + 90), aside), travel(other, compass(heading - 90), aside)];
  }
  return [];
}

/** Where to head for next: `to` itself if the line is open, or else the shorter way round. */
export function nextWaypoint<Other extends Body>(
  obstacles: Obstacles<Other>,
  disc: Body,
  from: Point,
  to: Point,
): Point {
  let waypoint = to;
  let shortest = Infinity;
  for (const corner of waysRound(obstacles, disc, from, to)) {
    const length = distance(from, corner) + distance(corner, to);
    if (length >= shortest) continue;
    shortest = length;
    waypoint = corner;
  }
  return waypoint;
}
