import { compass } from '../../field/angle.ts';
import { AROUND, gapFrom, legTo, nextWaypoint, placeTouching } from '../../field/discs.ts';
import { CENTIMETRE, CONTACT, type Length } from '../../field/length.ts';
import { bearing, distance, toward, travel, type Point, type Pose } from '../../field/point.ts';
import type { Content } from './pack/content.ts';
import { bars, legReach, legRefusal, movedTo, reachOf } from './movement.ts';
import { helpless, type Board, type Figure } from './state.ts';

/** How far a move is shortened at a time, in search of room to stand. */
const BACK_OFF: Length = CENTIMETRE;
const CLEARANCE: Length = CENTIMETRE / 2;
const SIDESTEPS = [0, 45, -45, 90, -90];

/** Whether a figure at a point would overlap anyone. */
export function isTaken(board: Board, figure: Figure, at: Point): boolean {
  for (const other of board.figures) {
    if (other.id !== figure.id && gapFrom(figure, at, other) < -CONTACT) return true;
  }
  return false;
}

function meetsEnemy(board: Board, figure: Figure, at: Point, except: Figure | null): boolean {
  for (const other of board.figures) {
    if (other.side === figure.side || other === except || helpless(other)) continue;
    if (gapFrom(figure, at, other) <= 2 * CONTACT) return true;
  }
  return false;
}

/** One straight move toward a point, as long as it can be without meeting a standing enemy. */
function stride(content: Content, board: Board, figure: Figure, from: Point, to: Point): Pose | null {
  const open = Math.min(distance(from, to), reachOf(content, board, figure));
  const longest = Math.min(open, legReach(content, board, figure, from, toward(from, to, open)));
  for (let length = longest; length > 0; length -= BACK_OFF) {
    const end = toward(from, to, length);
    if (isTaken(board, figure, end) || meetsEnemy(board, figure, end, null)) continue;
    if (!legRefusal(content, board, figure, from, end)) return legTo(from, end);
  }
  return null;
}

/** The next move on the way to a point: straight, or by the shorter way round. */
function nextLeg(content: Content, board: Board, figure: Figure, from: Point, to: Point): Pose | null {
  const blocks = (other: Figure): boolean => bars(content, other, figure);
  const obstacles = { field: content.field, bodies: board.figures, blocks, clearance: CLEARANCE };
  return stride(content, board, figure, from, nextWaypoint(obstacles, figure, from, to));
}

/** Up to so many moves that end as near to a point as they can, and touch no standing enemy. */
export function routeToward(
  content: Content,
  board: Board,
  figure: Figure,
  to: Point,
  moves: number,
): Pose[] {
  const legs: Pose[] = [];
  let from: Point = figure;
  while (legs.length < moves && distance(from, to) > CONTACT) {
    const leg = nextLeg(content, board, figure, from, to);
    // A last shuffle toward a place that is taken is not worth an action.
    if (!leg || (legs.length > 0 && distance(from, leg) <= BACK_OFF && distance(leg, to) > CONTACT)) break;
    legs.push(leg);
    from = leg;
  }
  return legs;
}

/** The fewest moves that end exactly at a point. */
export function routeOnto(
  content: Content,
  board: Board,
  figure: Figure,
  goal: Point,
  moves: number,
): Pose[] | null {
  const reach = reachOf(content, board, figure);
  const legs: Pose[] = [];
  let from: Point = figure;
  for (let left = moves; distance(from, goal) <= left * reach; left--) {
    if (distance(from, goal) <= reach && !legRefusal(content, board, figure, from, goal)) {
      legs.push(legTo(from, goal));
      return legs;
    }
    const leg: Pose | null = left > 1 ? nextLeg(content, board, figure, from, goal) : null;
    if (!leg) break;
    legs.push(leg);
    from = leg;
  }
  return null;
}

/** The fewest moves that end touching an enemy, and if they can, no other. None if it touches it already. */
export function routeIntoContact(
  content: Content,
  board: Board,
  figure: Figure,
  enemy: Figure,
  moves: number,
): Pose[] | null {
  const gap = gapFrom(figure, figure, enemy);
  if (gap <= CONTACT) return [];
  const fewest = Math.ceil(gap / reachOf(content, board, figure));
  if (fewest > moves) return null;
  const heading = bearing(enemy, figure);
  let best: Pose[] | null = null;
  let bestAlone = false;
  for (const turn of AROUND) {
    const goal = placeTouching(figure, enemy, heading + turn);
    if (isTaken(board, figure, goal)) continue;
    const alone = !meetsEnemy(board, figure, goal, enemy);
    const most: number = best ? best.length - (alone && !bestAlone ? 0 : 1) : moves;
    const route = routeOnto(content, board, figure, goal, most);
    if (!route) continue;
    route.at(-1)!.facing = bearing(goal, enemy);
    best = route;
    bestAlone = alone;
    if (alone) break;
  }
  return best;
}

/** The fewest moves toward a target, or to one side of it, after which something `works`: a shot or a spell. */
export function routeIntoRange(
  content: Content,
  board: Board,
  figure: Figure,
  target: Point,
  moves: number,
  works: (there: Figure) => boolean,
): Pose[] | null {
  if (works(figure)) return [];
  const legs: Pose[] = [];
  const reach = reachOf(content, board, figure);
  for (let from: Point = figure; legs.length < moves; from = legs.at(-1)!) {
    const ahead = nextLeg(content, board, figure, from, target);
    const heading = bearing(from, target);
    for (const turn of SIDESTEPS) {
      const leg =
        turn === 0
          ? ahead
          : stride(content, board, figure, from, travel(from, compass(heading + turn), reach));
      if (leg && works(movedTo(figure, leg))) return [...legs, leg];
    }
    if (!ahead) break;
    legs.push(ahead);
  }
  return null;
}
