import type { Refusal } from '../../engine/refusal.ts';
import type { Degrees } from '../../field/angle.ts';
import { bodyAt, inLane, overlapping, touching, within, type Body } from '../../field/body.ts';
import { CENTIMETRE, toCentimetres, type Length } from '../../field/length.ts';
import { poseOf } from '../../field/path.ts';
import { distance, toward, type Point } from '../../field/point.ts';
import { obstacleInLane, obstacleUnder, onTable } from '../../field/terrain.ts';
import { LONG, nameOf, type Content } from './pack/content.ts';
import type { Shift } from './events.ts';
import { isBroken } from './ground.ts';
import { refuse } from './questions.ts';
import { bonusAt, has } from './special-rules.ts';
import { helpless, type Activation, type Board, type Figure, type Umpire } from './state.ts';

/** A copy of a figure somewhere else. It is written out because spreading is several times slower. */
export function movedTo(figure: Figure, { x, y }: Point, facing: Degrees = figure.facing): Figure {
  return {
    id: figure.id,
    profile: figure.profile,
    side: figure.side,
    owner: figure.owner,
    x,
    y,
    facing,
    width: figure.width,
    depth: figure.depth,
    round: figure.round,
    summoned: figure.summoned,
    ready: figure.ready,
    fallen: figure.fallen,
    transfixed: figure.transfixed,
    poisoned: figure.poisoned,
    wounds: figure.wounds,
    reserve: figure.reserve,
    spells: figure.spells,
    enchantments: figure.enchantments,
  };
}

/** W5, W11: a fallen or transfixed figure engages nobody. */
export function engages(enemy: Figure, figure: Figure): boolean {
  return enemy.side !== figure.side && touching(enemy, figure) && !helpless(enemy);
}

export function engaged(board: Board, figure: Figure): boolean {
  for (const other of board.figures) if (engages(other, figure)) return true;
  return false;
}

/** W3, W4: Medium on foot, a stick less in broken ground, never over Long nor under its base's width. */
export function reachOf(content: Content, board: Board, figure: Figure, broken = false): Length {
  let sticks = content.footPlace + bonusAt(content, board, figure, 'move');
  for (const enchantment of figure.enchantments) sticks += enchantment.move;
  const left = Math.min(LONG, sticks) - (broken ? content.settings.brokenSticks : 0);
  return Math.max(figure.width, content.sticks[Math.max(0, left)]!);
}

export function legReach(content: Content, board: Board, figure: Figure, from: Point, to: Point): Length {
  return reachOf(content, board, figure, isBroken(content, board, figure, from, to));
}

/** W3, W10: a move for each action, but one an activation if it is Slow. */
export function movesLeft(content: Content, board: Board, figure: Figure, active: Activation): number {
  return has(content, board, figure, 'slow')
    ? Math.min(active.actions, Math.max(0, content.settings.slowMoves - active.moves))
    : active.actions;
}

/** W4: more than two Longs from every active enemy. */
export function mayMoveFreely(content: Content, board: Board, figure: Figure): boolean {
  const near = content.settings.freeMoveLongs * content.sticks[LONG];
  for (const other of board.figures) {
    if (other.side !== figure.side && !helpless(other) && within(figure, other, near)) return false;
  }
  return !helpless(figure);
}

function inTheWay(content: Content, reason: 'onFigure' | 'throughEnemy', { id }: Figure): Refusal {
  return { reason, rule: 'W3', piece: id, about: { figure: nameOf(content, id) } };
}

function figureUnder(board: Board, figure: Figure, body: Body): Figure | undefined {
  for (const other of board.figures) if (overlapping(body, other) && other.id !== figure.id) return other;
  return undefined;
}

/** W3: whether a figure must go round another. */
export function bars({ settings }: Content, other: Figure, figure: Figure): boolean {
  return other.side !== figure.side || (!settings.throughFriends && other.id !== figure.id);
}

function figureInLane(
  content: Content,
  board: Board,
  figure: Figure,
  from: Point,
  to: Point,
): Figure | undefined {
  for (const other of board.figures)
    if (bars(content, other, figure) && inLane(other, from, to, figure.width / 2)) return other;
  return undefined;
}

/** W3: a figure ends on the table, and on no other. */
export function standingRefusal(content: Content, board: Board, figure: Figure, at: Point): Refusal | null {
  const body = bodyAt(figure, at, 0);
  if (!onTable(content.field, body)) return refuse('offTable', 'W3');
  const under = figureUnder(board, figure, body);
  if (under) return inTheWay(content, 'onFigure', under);
  return obstacleUnder(content.field, body) ? refuse('impassable', 'W3') : null;
}

/** W3: it passes through friends, but not enemies. */
export function laneRefusal(
  content: Content,
  board: Board,
  figure: Figure,
  from: Point,
  to: Point,
): Refusal | null {
  const other = figureInLane(content, board, figure, from, to);
  if (other) return inTheWay(content, 'throughEnemy', other);
  return obstacleInLane(content.field, from, to, figure.width / 2) ? refuse('impassable', 'W3') : null;
}

/** Whether a figure could go straight to a point and stand there, however far it is. */
export function hasWay(content: Content, board: Board, figure: Figure, to: Point): boolean {
  return !standingRefusal(content, board, figure, to) && !laneRefusal(content, board, figure, figure, to);
}

function lengthRefusal(
  content: Content,
  board: Board,
  figure: Figure,
  from: Point,
  to: Point,
): Refusal | null {
  const length = distance(from, to);
  const open = reachOf(content, board, figure);
  const reach = length > open ? open : legReach(content, board, figure, from, to);
  if (length <= reach) return null;
  return refuse(length > open ? 'tooFar' : 'brokenGround', 'W3', {
    length: toCentimetres(length),
    reach: toCentimetres(reach),
  });
}

export function legRefusal(
  content: Content,
  board: Board,
  figure: Figure,
  from: Point,
  to: Point,
): Refusal | null {
  return (
    lengthRefusal(content, board, figure, from, to) ??
    standingRefusal(content, board, figure, to) ??
    laneRefusal(content, board, figure, from, to)
  );
}

/** W3: a move that ends in contact with a standing enemy is the last of its answer. */
export function legsRefusal(
  content: Content,
  board: Board,
  figure: Figure,
  legs: readonly Point[],
): Refusal | null {
  let from: Point = figure;
  for (const to of legs) {
    const stopped = from !== figure && engaged(board, movedTo(figure, from));
    const refusal = stopped ? refuse('stopsOnContact', 'W3') : legRefusal(content, board, figure, from, to);
    if (refusal) {
      refusal.measured = { from: { x: from.x, y: from.y }, to: { x: to.x, y: to.y } };
      return refusal;
    }
    from = to;
  }
  return null;
}

/** For a move that the rules make: as far toward a point as there is room to go without meeting a new enemy. */
export function furthestToward(
  content: Content,
  board: Board,
  figure: Figure,
  aim: Point,
  most: Length,
): Point | null {
  for (let length = most; length > 0; length -= CENTIMETRE) {
    const to = toward(figure, aim, length);
    if (hasWay(content, board, figure, to) && !engaged(board, movedTo(figure, to))) return to;
  }
  return null;
}

export function shift(umpire: Umpire, figure: Figure, to: Point, how: Shift, facing = figure.facing): void {
  const from = poseOf(figure);
  figure.x = to.x;
  figure.y = to.y;
  figure.facing = facing;
  if (umpire.heard) umpire.tell({ type: 'shifts', figure: figure.id, how, path: [from, poseOf(figure)] });
}
