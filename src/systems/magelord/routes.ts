import { AROUND, gapFrom, legTo, nextWaypoint, placeTouching } from '../../field/discs.ts';
import { CONTACT, inches, type Length } from '../../field/length.ts';
import { pathLength } from '../../field/path.ts';
import { bearing, distance, toward, type Point, type Pose } from '../../field/point.ts';
import { figureUnder } from './contact.ts';
import type { Content } from './pack/content.ts';
import { legCost, LEGS, pathCost, wayRefusal } from './movement.ts';
import type { Board, Figure } from './state.ts';

const CLEARANCE = inches(0.2);
/** How far a move is shortened at a time, in search of room to stand. */
const BACK_OFF = inches(0.4);
/** A move that is cut short by difficult ground may end this far inside its limit. */
const FINEST = inches(0.05);

/** The turns of a way to a point, round enemies and obstacles, however long it is. */
function wayTo({ field }: Content, board: Board, figure: Figure, goal: Point): Pose[] {
  const blocks = (other: Figure): boolean => other.seat !== figure.seat;
  const obstacles = { field, bodies: board.figures, blocks, clearance: CLEARANCE };
  const legs: Pose[] = [];
  for (let from: Point = figure; from !== goal;) {
    const to = legs.length < LEGS - 1 ? nextWaypoint(obstacles, figure, from, goal) : goal;
    legs.push(legTo(from, to));
    from = to;
  }
  return legs;
}

/** As far along a straight line as an allowance goes, over the ground as it lies. */
export function furthestAlong(
  content: Content,
  figure: Figure,
  from: Point,
  to: Point,
  allowance: Length,
): Point {
  for (let length = Math.min(allowance, distance(from, to) + 1); length > 0;) {
    const end = toward(from, to, length);
    const excess = legCost(content, figure, from, end) - allowance;
    if (excess <= 0) return end;
    length -= Math.max(FINEST, excess / content.settings.roughFactor);
  }
  return from;
}

function cut(content: Content, figure: Figure, way: readonly Pose[], allowance: Length): Pose[] {
  const legs: Pose[] = [];
  let from: Point = figure;
  let left = allowance;
  for (const to of way) {
    const end = furthestAlong(content, figure, from, to, left);
    if (distance(from, end) > 0) legs.push(legTo(from, end));
    if (end.x !== to.x || end.y !== to.y) break;
    left -= legCost(content, figure, from, to);
    from = to;
  }
  return legs;
}

/** A path that ends as near to a point as an allowance goes and there is room to stand; empty if there is none. */
export function routeToward(
  content: Content,
  board: Board,
  figure: Figure,
  goal: Point,
  allowance: Length,
): Pose[] {
  const legs = cut(content, figure, wayTo(content, board, figure, goal), allowance);
  while (legs.length > 0 && wayRefusal(content, board, figure, legs)) {
    const end = legs.pop()!;
    const from = legs.at(-1) ?? figure;
    const length = distance(from, end) - BACK_OFF;
    if (length > BACK_OFF / 2) legs.push(legTo(from, toward(from, end, length)));
  }
  // Backing off rounds the end, which may have added a hair of difficult ground.
  return pathCost(content, figure, legs) <= allowance && pathLength(figure, legs) > CONTACT ? legs : [];
}

/** A path that ends exactly at a point. */
function routeOnto(
  content: Content,
  board: Board,
  figure: Figure,
  goal: Point,
  allowance: Length,
): Pose[] | null {
  if (distance(figure, goal) > allowance || figureUnder(board, figure, goal)) return null;
  const legs = wayTo(content, board, figure, goal);
  return pathCost(content, figure, legs) > allowance || wayRefusal(content, board, figure, legs)
    ? null
    : legs;
}

/** A path into contact with an enemy, on the side nearest to `near` that can be reached. */
export function routeIntoContact(
  content: Content,
  board: Board,
  figure: Figure,
  enemy: Figure,
  allowance: Length,
  near: Point = figure,
): Pose[] | null {
  if (gapFrom(figure, figure, enemy) > allowance) return null;
  const heading = bearing(enemy, near);
  for (const turn of AROUND) {
    const legs = routeOnto(content, board, figure, placeTouching(figure, enemy, heading + turn), allowance);
    if (legs) return legs;
  }
  return null;
}
