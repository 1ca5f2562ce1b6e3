import { compass } from '../../../field/angle.ts';
import { innerRadius, outerRadius, overlapping, type Body } from '../../../field/body.ts';
import { INCH, type Length } from '../../../field/length.ts';
import { bearing, distance, toward, travel, type Point } from '../../../field/point.ts';
import { obstacleInLane, type Field } from '../../../field/terrain.ts';
import { profileOf, type Content } from '../pack/content.ts';
import { movedTo, standingRefusal } from '../movement.ts';
import type { Unit } from '../state.ts';
import { barriersFor, crossingFrom, edgesOf, type Crossing } from '../versions/crossings.ts';
import type { Barrier } from '../versions/obstacles.ts';

/** A32: a place from which a feat can be made, on an empty table. */
export interface Site extends Crossing {
  start: Body;
}

/** Places to make for, and the open lines between them. The first are the sites' starts, and the next their landings. */
interface Chart {
  sites: Site[];
  points: Point[];
  /** Row by row; infinite where terrain is in the way. */
  lengths: Float64Array;
}

/** A way to a goal, as far as its first feat if it has one. */
export interface Way {
  points: Point[];
  site: Site | undefined;
  /** Of the whole, with its bends and feats counted as marching. */
  length: number;
}

const SPACING: Length = 2.5 * INCH;
const CLEARANCE: Length = INCH / 4;
/** What a bend wastes of a move. */
const BEND: Length = 1.5 * INCH;
const DIAGONALS = [45, 135, 225, 315];

export function sitesFor(content: Content, unit: Unit, spacing: Length): Site[] {
  const out = Math.ceil(outerRadius(unit) + CLEARANCE);
  return barriersFor(content, unit).flatMap(({ piece }) =>
    edgesOf(piece).flatMap(([from, to]) => {
      const count = Math.floor(distance(from, to) / spacing);
      const spots = Array.from({ length: count }, (_, index) =>
        toward(from, to, ((index + 0.5) * distance(from, to)) / count),
      );
      return spots.flatMap((spot) =>
        [90, 270].flatMap((turn) => {
          const away = compass(bearing(from, to) + turn);
          const start = movedTo(unit, travel(spot, away, out), compass(away + 180));
          const crossing = standingRefusal(content, [], unit, start) ?? crossingFrom(content, [], start);
          return 'reason' in crossing ? [] : { ...crossing, start };
        }),
      );
    }),
  );
}

/** Places just off the corners of impassable terrain: off each, the one that stands furthest from its neighbours. */
function cornersFor(content: Content, unit: Unit, { terrain }: Field): Point[] {
  const out = Math.ceil((outerRadius(unit) + CLEARANCE / 2) * Math.SQRT2);
  return terrain.flatMap(({ impassable, points }) =>
    (impassable ? points : []).flatMap((corner, index) => {
      const [before, after] = [points.at(index - 1)!, points[(index + 1) % points.length]!];
      const openness = (point: Point): number =>
        distance(point, toward(corner, before, out)) + distance(point, toward(corner, after, out));
      const [point] = DIAGONALS.map((heading) => travel(corner, heading, out)).sort(
        (a, b) => openness(b) - openness(a),
      );
      return standingRefusal(content, [], unit, movedTo(unit, point!, 0)) ? [] : point!;
    }),
  );
}

const charts = new WeakMap<Field, Map<string, Chart>>();

function openLength(field: Field, unit: Unit, from: Point, to: Point, radius = innerRadius(unit)): number {
  return obstacleInLane(field, from, to, radius) ? Infinity : distance(from, to);
}

function chartFor(content: Content, unit: Unit): Chart {
  const { field } = profileOf(content, unit);
  const known = charts.get(field) ?? new Map<string, Chart>();
  charts.set(field, known);
  const base = [unit.width, unit.depth, unit.round].join();
  if (!known.has(base)) {
    const sites = sitesFor(content, unit, SPACING);
    const points = [
      ...sites.map(({ start }) => start),
      ...sites.map(({ landing }) => landing),
      ...cornersFor(content, unit, field),
    ];
    const lengths = Float64Array.from(
      points.flatMap((from) => points.map((to) => openLength(field, unit, from, to))),
    );
    known.set(base, { sites, points, lengths });
  }
  return known.get(base)!;
}

/** The shortest way to a goal, round terrain or over it. `tollOf` counts a feat as so much marching. */
export function wayTo(
  content: Content,
  units: readonly Unit[],
  unit: Unit,
  goal: Point,
  tollOf: (barrier: Barrier) => number,
): Way | undefined {
  const { field } = profileOf(content, unit);
  // A goal may lie nearer to terrain than the unit's centre can come.
  const lastLeg = (from: Point): number => openLength(field, unit, from, goal, innerRadius(unit) / 2);
  if (lastLeg(unit) < Infinity) return { points: [goal], site: undefined, length: distance(unit, goal) };

  const { sites, points, lengths } = chartFor(content, unit);
  const costs = points.map((point) => openLength(field, unit, unit, point));
  const before = points.map(() => -1);
  const done = points.map(() => false);
  const isTaken = (body: Body): boolean =>
    units.some((other) => other.id !== unit.id && overlapping(body, other));
  let [last, length] = [-1, Infinity];
  for (;;) {
    let at = -1;
    let least = length;
    for (let index = 0; index < points.length; index++) {
      const hope = done[index] ? Infinity : costs[index]! + distance(points[index]!, goal);
      if (hope < least) [at, least] = [index, hope];
    }
    if (at < 0) break;
    done[at] = true;
    const reach = (to: number, more: number): void => {
      if (costs[at]! + more < costs[to]!) [costs[to], before[to]] = [costs[at]! + more, at];
    };
    for (let to = 0; to < points.length; to++) reach(to, BEND + lengths[at * points.length + to]!);
    const site = sites[at];
    if (site && !isTaken(site.start) && !isTaken(site.landing))
      reach(sites.length + at, tollOf(site.barrier));
    const whole = costs[at]! + lastLeg(points[at]!);
    if (whole < length) [last, length] = [at, whole];
  }
  if (last < 0) return undefined;

  const stops: number[] = [];
  for (let at = last; at >= 0; at = before[at]!) stops.unshift(at);
  const feat = stops.findIndex(
    (stop, index) => stop < sites.length && stops[index + 1] === sites.length + stop,
  );
  if (feat < 0) return { points: [...stops.map((stop) => points[stop]!), goal], site: undefined, length };
  return { points: stops.slice(0, feat + 1).map((stop) => points[stop]!), site: sites[stops[feat]!], length };
}
