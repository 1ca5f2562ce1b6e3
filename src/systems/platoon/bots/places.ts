import { best } from '../../../bots/best.ts';
import { perContent } from '../../../bots/tables.ts';
import { compass } from '../../../field/angle.ts';
import { INCH } from '../../../field/length.ts';
import { bearing, distance, toward, travel, whole, type Point, type Pose } from '../../../field/point.ts';
import { holds, type Terrain } from '../../../field/terrain.ts';
import type { Content } from '../pack/content.ts';
import { paceOf } from '../movement.ts';
import { routeAlong, wayTo } from '../routes.ts';
import type { Board, Unit } from '../state.ts';
import type { Pace } from '../terms.ts';
import { pullOf, type Goal } from './goals.ts';

export interface Place {
  pace: Pace;
  legs: Pose[];
}

const POST_SPACING = 4 * INCH;
const BEHIND_A_WALL = 2.5 * INCH;
/** Degrees off the straight way, to find a flank or a way round. */
const VEER = 50;
/** Between posts that are equally good, so much distance from the goal costs a point. */
const TIE_BREAK = 10 * INCH;
/** Degrees between the places that are tried all round. */
const ROUND = 60;
const OFFSETS = [0, 1, -1];

function postsIn(piece: Terrain): Point[] {
  const { left, right, top, bottom } = piece.bounds;
  const spaced = (from: number, to: number): number[] =>
    OFFSETS.map((side) => whole((from + to) / 2 + (side * (to - from)) / 3)).slice(
      0,
      to - from > POST_SPACING ? 3 : 1,
    );
  return spaced(left, right)
    .flatMap((x) => spaced(top, bottom).map((y) => ({ x, y })))
    .filter((point) => holds(piece, point));
}

function postsAlong({ points }: Terrain): Point[] {
  return points.slice(1).flatMap((to, index) => {
    const from = points[index]!;
    const length = distance(from, to);
    const count = Math.ceil(length / POST_SPACING);
    const stations = Array.from({ length: count }, (_, post) =>
      toward(from, to, (length * (post + 0.5)) / count),
    );
    return stations.flatMap((station) =>
      [90, 270].map((turn) => travel(station, compass(bearing(from, to) + turn), BEHIND_A_WALL)),
    );
  });
}

/** Places in cover, and on either side of each wall. */
const postsOf = perContent(({ ground }: Content): Point[] =>
  ground.covers.terrain.flatMap((piece) => (piece.shape === 'area' ? postsIn(piece) : postsAlong(piece))),
);

/** The two posts within reach that are best for the goal, and not too like each other. */
function postsNear(content: Content, unit: Unit, goal: Goal, reach: number): Point[] {
  const posts = postsOf(content).filter((post) => {
    if (Math.abs(post.x - unit.x) > reach || Math.abs(post.y - unit.y) > reach) return false;
    const away = distance(unit, post);
    return away <= reach && away >= INCH;
  });
  const appealOf = (post: Point): number => pullOf(goal, post) - distance(post, goal.at) / TIE_BREAK;
  const first = best(posts, appealOf);
  if (!first) return [];
  const second = best(
    posts.filter((post) => distance(first, post) >= POST_SPACING),
    appealOf,
  );
  return second ? [first, second] : [first];
}

/** A few moves that differ in kind: straight for the goal, to either flank, into cover, and back. `threat` is what armour should face. */
export function placesFor(
  content: Content,
  board: Board,
  unit: Unit,
  goal: Goal,
  threat: Point | undefined,
  exposed: boolean,
): Place[] {
  const places: Place[] = [];
  if (unit.immobilised) return places;
  const { vehicle } = content.kinds[unit.slot]!;
  const advance = paceOf(content, unit, 'advance');
  const heading = bearing(unit, goal.at);
  const add = (pace: Pace, to: Point): boolean => {
    const way = wayTo(content, unit, to);
    const step = Math.max(INCH, whole(paceOf(content, unit, pace) / (pace === 'run' ? 4 : 3)));
    const facing =
      vehicle && threat ? bearing(toward(unit, to, paceOf(content, unit, pace)), threat) : undefined;
    const legs = routeAlong(content, board, unit, pace, way, step, facing);
    if (!legs || (pace === 'run' && distance(unit, legs[legs.length - 1]!) <= advance)) return false;
    places.push({ pace, legs });
    return true;
  };
  const beyond = distance(unit, goal.at) - goal.radius;
  const arrival = toward(unit, goal.at, Math.max(INCH, beyond + INCH));
  const side = (board.turn + unit.men + unit.pins) % 2 === 0 ? VEER : -VEER;
  const straight = beyond > 0 && add('advance', arrival);
  if (beyond > advance && !add('run', arrival))
    add('run', travel(unit, compass(heading + side / 2), 2 * advance));
  if (!vehicle) for (const post of postsNear(content, unit, goal, advance)) add('advance', post);
  if (vehicle || unit.aboard !== null || (beyond > 0 && !straight))
    for (const veer of [side, -side]) add('advance', travel(unit, compass(heading + veer), advance));
  if (unit.aboard !== null) add('advance', travel(unit, compass(heading + 180), advance));
  else if (exposed && threat) add('advance', travel(unit, bearing(threat, unit), advance));
  return places;
}

/** Advances and Runs in every direction, and an Advance to every post in reach. */
export function placesAround(content: Content, board: Board, unit: Unit, threat: Point | undefined): Place[] {
  if (unit.immobilised) return [];
  const { vehicle } = content.kinds[unit.slot]!;
  const advance = paceOf(content, unit, 'advance');
  const aims: [Pace, Point][] = [];
  for (let heading = 0; heading < 360; heading += ROUND) {
    aims.push(['advance', travel(unit, heading, advance)]);
    aims.push(['run', travel(unit, heading + ROUND / 2, paceOf(content, unit, 'run'))]);
  }
  for (const post of vehicle ? [] : postsOf(content))
    if (distance(unit, post) <= advance) aims.push(['advance', post]);
  return aims.flatMap(([pace, to]) => {
    const facing = vehicle && threat ? bearing(to, threat) : undefined;
    const legs = routeAlong(content, board, unit, pace, [to], whole(advance / 2), facing);
    return legs ? [{ pace, legs }] : [];
  });
}
