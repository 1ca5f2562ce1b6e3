import type { Body } from './body.ts';
import type { Length } from './length.ts';
import { distance, type Point } from './point.ts';
import type { Bounds } from './polygon.ts';

interface Bounded {
  bounds: Bounds;
}

interface Table<Piece extends Bounded> {
  width: Length;
  depth: Length;
  terrain: readonly Piece[];
}

/** In their order, all the bodies that come within `reach` of a point, and a few that are a little further. */
export function bodiesNear<Piece extends Body>(
  bodies: readonly Piece[],
  centre: Point,
  reach: Length,
): Piece[] {
  const near: Piece[] = [];
  for (let index = 0; index < bodies.length; index++) {
    const body = bodies[index]!;
    const dx = body.x - centre.x;
    const dy = body.y - centre.y;
    const furthest = reach + (body.width + body.depth) / 2;
    if (dx * dx + dy * dy <= furthest * furthest) near.push(body);
  }
  return near;
}

/** The few whose centres are nearest to a point, the nearest first. */
export function nearestFew<Piece extends Point>(
  pieces: readonly Piece[],
  centre: Point,
  count: number,
): Piece[] {
  const nearest: Piece[] = [];
  const distances: Length[] = [];
  for (const piece of pieces) {
    const apart = distance(centre, piece);
    if (nearest.length === count && apart >= distances[count - 1]!) continue;
    let place = Math.min(nearest.length, count - 1);
    for (; place > 0 && distances[place - 1]! > apart; place--) {
      nearest[place] = nearest[place - 1]!;
      distances[place] = distances[place - 1]!;
    }
    nearest[place] = piece;
    distances[place] = apart;
  }
  return nearest;
}

const STRIPS = 32;
/** So few pieces are looked through sooner than they are looked up. */
const FEW_PIECES = 8;

/** A table cut across its length into strips. The terrain of each run of strips is listed when it is first wanted. */
class Strips {
  readonly terrain: readonly Bounded[];
  private readonly wide: boolean;
  private readonly stripsALength: number;
  private readonly runs = new Array<(readonly Bounded[])[] | undefined>(STRIPS);

  constructor({ width, depth, terrain }: Table<Bounded>) {
    this.terrain = terrain;
    this.wide = width >= depth;
    this.stripsALength = STRIPS / Math.max(1, width, depth);
  }

  along(from: Point, to: Point, margin: number): readonly Bounded[] {
    const a = this.wide ? from.x : from.y;
    const b = this.wide ? to.x : to.y;
    const first = this.stripAt(Math.min(a, b) - margin);
    const last = this.stripAt(Math.max(a, b) + margin);
    return ((this.runs[first] ??= new Array<readonly Bounded[]>(STRIPS))[last] ??= this.list(first, last));
  }

  private list(first: number, last: number): Bounded[] {
    return this.terrain.filter(
      ({ bounds }) =>
        this.stripAt(this.wide ? bounds.left : bounds.top) <= last &&
        this.stripAt(this.wide ? bounds.right : bounds.bottom) >= first,
    );
  }

  private stripAt(place: number): number {
    return Math.max(0, Math.min(STRIPS - 1, place * this.stripsALength)) | 0;
  }
}

/** A list of terrain never changes. Nearly every call is about the same one as the call before. */
const known = new WeakMap<readonly Bounded[], Strips>();
let latest: Strips | undefined;

/** In its order, all the terrain that comes within `margin` of a segment, and some that does not. */
export function terrainNear<Piece extends Bounded>(
  table: Table<Piece>,
  from: Point,
  to: Point,
  margin: number,
): readonly Piece[] {
  const { terrain } = table;
  if (terrain.length <= FEW_PIECES) return terrain;
  if (latest?.terrain !== terrain) {
    latest = known.get(terrain);
    if (!latest) known.set(terrain, (latest = new Strips(table)));
  }
  return latest.along(from, to, margin) as readonly Piece[];
}
