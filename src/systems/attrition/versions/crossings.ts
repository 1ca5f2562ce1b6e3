import type { Refusal } from '../../../engine/refusal.ts';
import { bodyAt, gapToPoint, innerRadius, type Body } from '../../../field/body.ts';
import { INCH, inches, type Length } from '../../../field/length.ts';
import { bearing, distance, travel, whole, type Point } from '../../../field/point.ts';
import { crosses, underlies, type Terrain } from '../../../field/terrain.ts';
import { profileOf, type Content } from '../pack/content.ts';
import { laneRefusal, standingRefusal } from '../movement.ts';
import type { Unit } from '../state.ts';
import type { Barrier } from './obstacles.ts';

const STEP: Length = INCH / 4;

/** A32: the way over an obstacle from one place. */
export interface Crossing {
  barrier: Barrier;
  landing: Body;
}

export function edgesOf({ shape, points }: Terrain): [Point, Point][] {
  const edges = points.map((point, index): [Point, Point] => [points.at(index - 1)!, point]);
  return shape === 'area' ? edges : edges.slice(1);
}

function nearestOn(piece: Terrain, point: Point): Point {
  const nearest = edgesOf(piece).map(([a, b]) => {
    const [dx, dy] = [b.x - a.x, b.y - a.y];
    const share = Math.max(
      0,
      Math.min(1, ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy || 1)),
    );
    return { x: a.x + whole(dx * share), y: a.y + whole(dy * share) };
  });
  return nearest.reduce((best, other) => (distance(point, other) < distance(point, best) ? other : best));
}

/** The obstacles that stop a unit, and that a feat could take it over. */
export function barriersFor(content: Content, unit: { slot: number }): Barrier[] {
  const { terrain } = profileOf(content, unit).field;
  return content.barriers.filter(({ feat, piece }) => feat !== undefined && terrain.includes(piece));
}

/** Straight over, to the first place that is clear of the obstacle. */
function landingBeyond(content: Content, unit: Unit, piece: Terrain, edge: Point): Body | undefined {
  const heading = bearing(unit, edge);
  const longest = inches(content.settings.featLength);
  for (let length = distance(unit, edge) + Math.floor(innerRadius(unit)); length <= longest; length += STEP) {
    const body = bodyAt(unit, travel(unit, heading, Math.round(length)), heading);
    if (!underlies(piece, body)) return body;
  }
  return undefined;
}

/** A32: a feat takes a unit straight over the nearest obstacle in reach, and needs room on the far side. */
export function crossingFrom(content: Content, units: readonly Unit[], unit: Unit): Crossing | Refusal {
  const { featReach, featLength } = content.settings;
  const [nearest] = barriersFor(content, unit)
    .map((barrier) => ({ barrier, edge: nearestOn(barrier.piece, unit) }))
    .sort((a, b) => distance(unit, a.edge) - distance(unit, b.edge));
  if (!nearest || gapToPoint(unit, nearest.edge) > inches(featReach))
    return { reason: 'noObstacle', rule: 'A32', about: { reach: featReach } };
  const { barrier, edge } = nearest;
  const landing = landingBeyond(content, unit, barrier.piece, edge);
  if (!landing) return { reason: 'tooWide', rule: 'A32', about: { most: featLength } };

  const measured = { from: { x: unit.x, y: unit.y }, to: { x: landing.x, y: landing.y } };
  const shut = profileOf(content, unit).field.terrain.some(
    (piece) => piece.impassable && piece !== barrier.piece && crosses(piece, unit, landing),
  );
  const blocker = laneRefusal(content, units, unit, unit, landing)?.piece;
  const refused = shut || blocker !== undefined || standingRefusal(content, units, unit, landing);
  return refused ? { reason: 'noLanding', rule: 'A32', measured } : { barrier, landing };
}
