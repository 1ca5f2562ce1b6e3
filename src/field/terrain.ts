import { cosine, sine } from './angle.ts';
import { gapToSegment, outerRadius, type Body } from './body.ts';
import { CONTACT, type Length } from './length.ts';
import { terrainNear } from './nearby.ts';
import { distance, whole, type Point } from './point.ts';
import { addCrossings, boundsOf, contains, mayReach, type Bounds } from './polygon.ts';
import { distanceBetweenSegments, segmentsMeet } from './segment.ts';

export type Cover = 'none' | 'light' | 'heavy';

export interface TerrainTraits {
  rough: boolean;
  impassable: boolean;
  blocksSight: boolean;
  high: boolean;
  cover: Cover;
}

/** An area (a polygon) or a wall (a line through its points). */
export interface Terrain extends TerrainTraits {
  kind: string;
  shape: 'area' | 'wall';
  points: readonly Point[];
  bounds: Bounds;
}

export interface Field {
  width: Length;
  depth: Length;
  terrain: readonly Terrain[];
}

export function makeTerrain(piece: Omit<Terrain, 'bounds'>): Terrain {
  const { kind, shape, points, rough, impassable, blocksSight, high, cover } = piece;
  return { kind, shape, points, rough, impassable, blocksSight, high, cover, bounds: boundsOf(points) };
}

function someEdge({ shape, points }: Terrain, test: (a: Point, b: Point) => boolean): boolean {
  for (let index = 1; index < points.length; index++) {
    if (test(points[index - 1]!, points[index]!)) return true;
  }
  return shape === 'area' && test(points[points.length - 1]!, points[0]!);
}

export function holds(piece: Terrain, point: Point): boolean {
  return piece.shape === 'area' && mayReach(piece.bounds, point, point, 0) && contains(piece.points, point);
}

export function crosses(piece: Terrain, from: Point, to: Point): boolean {
  if (!mayReach(piece.bounds, from, to, 0)) return false;
  const { shape, points } = piece;
  const { x, y } = from;
  const dx = to.x - x;
  const dy = to.y - y;
  // Only an edge with an end on each side of the line can meet the segment, and few have.
  let a = points[shape === 'area' ? points.length - 1 : 0]!;
  let before = dx * (a.y - y) - dy * (a.x - x);
  for (let index = shape === 'area' ? 0 : 1; index < points.length; index++) {
    const b = points[index]!;
    const after = dx * (b.y - y) - dy * (b.x - x);
    if (before * after <= 0 && segmentsMeet(from, to, a, b)) return true;
    a = b;
    before = after;
  }
  return false;
}

/** Whether a body touches the outline of an area, or a wall. */
export function borders(piece: Terrain, body: Body): boolean {
  return (
    mayReach(piece.bounds, body, body, outerRadius(body) + CONTACT) &&
    someEdge(piece, (a, b) => gapToSegment(body, a, b) <= CONTACT)
  );
}

export function onTable(field: Field, body: Body): boolean {
  const sin = body.round ? 0 : Math.abs(sine(body.facing));
  const cos = body.round ? 1 : Math.abs(cosine(body.facing));
  const across = (body.width * cos + body.depth * sin) / 2 - CONTACT;
  const along = (body.width * sin + body.depth * cos) / 2 - CONTACT;
  return (
    body.x >= across && body.x + across <= field.width && body.y >= along && body.y + along <= field.depth
  );
}

export function standsOn(field: Field, point: Point, trait: 'rough' | 'high'): boolean {
  const pieces = terrainNear(field, point, point, 0);
  for (let index = 0; index < pieces.length; index++) {
    const piece = pieces[index]!;
    if ((trait === 'rough' ? piece.rough : piece.high) && holds(piece, point)) return true;
  }
  return false;
}

/** Whether any part of a body is on an area, or astride a wall. */
export function underlies(piece: Terrain, body: Body): boolean {
  return (
    mayReach(piece.bounds, body, body, outerRadius(body)) &&
    (holds(piece, body) || someEdge(piece, (a, b) => gapToSegment(body, a, b) <= 0))
  );
}

/** The impassable terrain that a body stands on, if any. */
export function obstacleUnder(field: Field, body: Body): Terrain | undefined {
  const pieces = terrainNear(field, body, body, (body.width + body.depth) / 2);
  for (let index = 0; index < pieces.length; index++) {
    const piece = pieces[index]!;
    if (piece.impassable && underlies(piece, body)) return piece;
  }
  return undefined;
}

/** The impassable terrain that a disc would run into along the segment, if any. */
export function obstacleInLane(field: Field, from: Point, to: Point, radius: number): Terrain | undefined {
  const pieces = terrainNear(field, from, to, radius);
  for (let index = 0; index < pieces.length; index++) {
    const piece = pieces[index]!;
    if (!piece.impassable || !mayReach(piece.bounds, from, to, radius)) continue;
    if (someEdge(piece, (a, b) => distanceBetweenSegments(from, to, a, b) < radius - CONTACT)) return piece;
  }
  return undefined;
}

/** How much of a straight path lies in rough ground. Where two areas overlap it counts once. */
export function roughLength(field: Field, from: Point, to: Point): Length {
  let shares: number[] | undefined;
  const pieces = terrainNear(field, from, to, 0);
  for (let index = 0; index < pieces.length; index++) {
    const piece = pieces[index]!;
    if (!piece.rough || piece.shape !== 'area' || !mayReach(piece.bounds, from, to, 0)) continue;
    addCrossings(piece.points, from, to, (shares ??= [1]));
  }
  if (!shares) return 0;
  let rough = 0;
  let start = 0;
  for (let index = 0; index < shares.length; index++) {
    const end = shares[index]!;
    const middle = (start + end) / 2;
    const point = {
      x: from.x + whole((to.x - from.x) * middle),
      y: from.y + whole((to.y - from.y) * middle),
    };
    if (standsOn(field, point, 'rough')) rough += end - start;
    start = end;
  }
  return Math.round(rough * distance(from, to));
}

/** What blocks the line between two points, if anything. One sees into and out of an area, but not across it. */
export function sightBlocker(field: Field, from: Point, to: Point): Terrain | undefined {
  const pieces = terrainNear(field, from, to, 0);
  for (let index = 0; index < pieces.length; index++) {
    const piece = pieces[index]!;
    if (piece.blocksSight && crosses(piece, from, to) && !holds(piece, from) && !holds(piece, to))
      return piece;
  }
  return undefined;
}

/** The best cover against an attacker: from an area under the body's centre, or a wall between them that it lines. */
export function coverOf(field: Field, body: Body, attacker: Point, wallReach: Length): Cover {
  const lining = wallReach + (body.width + body.depth) / 2;
  let cover: Cover = 'none';
  for (const piece of terrainNear(field, body, body, lining)) {
    if (piece.cover === 'none') continue;
    const covers =
      piece.shape === 'area'
        ? holds(piece, body)
        : mayReach(piece.bounds, body, body, lining) &&
          crosses(piece, attacker, body) &&
          someEdge(piece, (a, b) => gapToSegment(body, a, b) <= wallReach);
    if (covers && cover !== 'heavy') cover = piece.cover;
  }
  return cover;
}
