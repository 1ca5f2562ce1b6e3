import { placementOf } from '../../engine/pieces.ts';
import type { Placement } from '../../engine/questions.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { bodyAt, type Body } from '../../field/body.ts';
import { CONTACT, INCH, type Length } from '../../field/length.ts';
import { distance, type Point } from '../../field/point.ts';
import { squaredBetween } from '../../field/range.ts';
import { squaredToSegment } from '../../field/segment.ts';
import { obstacleInLane, obstacleUnder, onTable, roughLength } from '../../field/terrain.ts';
import type { Verb } from './actions.ts';
import type { Content } from './pack/content.ts';
import { straysOf } from './control.ts';
import { near, opponentOf } from './contact.ts';
import { against, lineBetween, refuse } from './refusals.ts';
import { headOf, type Board, type Figure, type Umpire, type Unit } from './state.ts';

/** F2, F11, F12: how far a figure may go over open ground, and still do this. */
export function allowanceOf({ settings, kinds }: Content, figure: Figure, verb: Verb): Length {
  const point = settings.pointLength * INCH;
  if (verb === 'dodge') return figure.reserve > 0 ? point : 0;
  if (settings.edition === 3)
    return (figure.moves + (verb === 'hold' ? figure.actions : Math.max(0, figure.actions - 1))) * point;
  const { move } = kinds[figure.slot]!;
  if (figure.moves === 0 || move === 0) return 0;
  return verb === 'hold' || verb === 'fight' ? move + settings.runBonus * INCH : move;
}

/** F2: rough ground counts for more. */
export function costOf({ ground, settings }: Content, from: Point, to: Point): Length {
  return distance(from, to) + (settings.roughFactor - 1) * roughLength(ground.rough, from, to);
}

/** F2. */
export function isLocked(content: Content, board: Board, figure: Figure): boolean {
  return !content.settings.leaveMelee && opponentOf(content, board, figure) !== undefined;
}

export function overlaps(a: Body, b: Body): boolean {
  return near(a, b, -CONTACT - 1);
}

/** Why a base cannot stand on some ground, whoever else is there. */
export function groundRefusal({ ground }: Content, at: Body): Refusal | null {
  if (!onTable(ground.barriers, at)) return refuse('offTable', 'F2');
  return obstacleUnder(ground.barriers, at) ? refuse('impassable', 'F2') : null;
}

/** F2: friends make way, and enemies and impassable ground do not. Only a charge ends in melee. */
export function laneRefusal(
  content: Content,
  board: Board,
  unit: Unit,
  figure: Figure,
  end: Body,
  verb: Verb,
): Refusal | null {
  const refusal = groundRefusal(content, end);
  if (refusal) return refusal;
  if (obstacleInLane(content.ground.barriers, figure, end, 0.25 * INCH))
    return refuse('impassable', 'F2', lineBetween(figure, end));
  const length = distance(figure, end);
  for (const other of board.units) {
    if (other.slot === unit.slot) continue;
    const clear = length + content.meleeReach + end.width + headOf(other).width;
    for (const body of other.figures) {
      if (squaredBetween(end, body) > clear * clear) continue;
      if (overlaps(end, body)) return refuse('occupied', 'F2', { piece: body.id });
      if (other.seat === unit.seat) continue;
      if (verb !== 'fight' && near(end, body, content.meleeReach))
        return refuse('tooNear', 'F2', { piece: body.id });
      if (4 * squaredToSegment(body.x, body.y, figure.x, figure.y, end.x, end.y) < body.width * body.width)
        return refuse('throughEnemy', 'F2', { piece: body.id });
    }
  }
  return null;
}

/** F2, F11: each figure goes in a straight line. */
export function moveRefusal(
  content: Content,
  board: Board,
  unit: Unit,
  places: readonly Placement[],
  verb: Verb,
): Refusal | null {
  if (places.length === 0) return null;
  const ends = unit.figures.map((figure) => bodyAt(figure, placementOf(places, figure) ?? figure, 0));
  const rule = verb === 'dodge' ? 'F12' : content.settings.edition === 2 ? 'F2' : 'F11';
  for (const [index, figure] of unit.figures.entries()) {
    const end = ends[index]!;
    if (!placementOf(places, figure)) continue;
    const piece = figure.id;
    const limit = allowanceOf(content, figure, verb);
    if (limit === 0)
      return figure.suppression > 0
        ? refuse('suppressed', 'F14', { piece })
        : refuse('cannotMove', rule, { piece });
    if (isLocked(content, board, figure)) return refuse('locked', 'F2', { piece });
    const cost = costOf(content, figure, end);
    if (cost > limit)
      return refuse('tooFar', rule, { piece, ...against(cost, limit), ...lineBetween(figure, end) });
    const refusal = laneRefusal(content, board, unit, figure, end, verb);
    if (refusal) return refusal;
    const under = ends.findIndex((other) => other !== end && overlaps(other, end));
    if (under >= 0) return refuse('occupied', 'F2', { piece: unit.figures[under]!.id });
  }
  return null;
}

/** F11, F13: a move spends movement points, then action points, and a weapon that moves is no longer ready. */
function step(content: Content, figure: Figure, { x, y, facing }: Placement, reacting: boolean): void {
  figure.facing = facing;
  if (x === figure.x && y === figure.y) return;
  if (reacting) figure.reserve--;
  else if (content.settings.edition === 2) figure.moves = 0;
  else {
    const points = Math.ceil(costOf(content, figure, { x, y }) / (content.settings.pointLength * INCH));
    figure.actions -= Math.max(0, points - figure.moves);
    figure.moves = Math.max(0, figure.moves - points);
  }
  figure.x = x;
  figure.y = y;
  figure.moved = true;
  figure.readied = 0;
}

/** The board as it would be after a move, and the unit on it. Neither is changed. */
export function afterMove(
  content: Content,
  board: Board,
  unit: Unit,
  places: readonly Placement[],
  reacting = false,
): [Board, Unit] {
  if (places.length === 0) return [board, unit];
  const figures = unit.figures.map((figure) => {
    const place = placementOf(places, figure);
    if (!place) return figure;
    const copy = { ...figure };
    step(content, copy, place, reacting);
    return copy;
  });
  const moved = { ...unit, figures };
  return [{ ...board, units: board.units.map((other) => (other === unit ? moved : other)) }, moved];
}

export function move(umpire: Umpire, unit: Unit, wanted: readonly Placement[], reacting: boolean): void {
  const { content, state: board } = umpire;
  const places: Placement[] = [];
  let from: Point | undefined;
  let length = 0;
  for (const figure of unit.figures) {
    const place = placementOf(wanted, figure);
    if (!place) continue;
    from ??= { x: figure.x, y: figure.y };
    length = Math.max(length, distance(figure, place));
    places.push({ ...place });
    step(content, figure, place, reacting);
  }
  if (from && length > 0 && umpire.heard)
    umpire.tell({
      type: 'moves',
      unit: unit.id,
      places,
      from,
      length,
      astray: straysOf(content, board, unit).length,
      reacting,
    });
}
