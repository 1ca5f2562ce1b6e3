import type { Refusal } from '../../engine/refusal.ts';
import { bodyAt, inLane } from '../../field/body.ts';
import { INCH, inches, type Length } from '../../field/length.ts';
import { pathLength } from '../../field/path.ts';
import { distance, type Point } from '../../field/point.ts';
import { obstacleInLane, obstacleUnder, onTable, roughLength } from '../../field/terrain.ts';
import { figureUnder, isEngaged, touches } from './contact.ts';
import { profileOf, type Content } from './pack/content.ts';
import { against, inTheWay, lineBetween, refuse } from './refusals.ts';
import { bonus, has } from './special-rules.ts';
import { mageOf, type Board, type Figure, type Gait } from './state.ts';

/** A move may turn twice, to get round something. */
export const LEGS = 3;

/** A whole move may fall this short, since nobody measures finer. */
const LEEWAY = inches(0.5);

export type Pace = 'walk' | 'run';

/** M2. */
export function moveOf(content: Content, figure: Figure): Length {
  return Math.max(0, profileOf(content, figure).move + bonus(content, figure, 'move') * INCH);
}

/** M3, M4: how far it may go over open ground. */
export function allowanceOf(content: Content, figure: Figure, pace: Pace): Length {
  const { astrayPercent, runPercent } = content.settings;
  const percent = figure.astray ? astrayPercent : pace === 'run' ? runPercent : 100;
  return Math.round((moveOf(content, figure) * percent) / 100);
}

/** How much of a path is in difficult ground. */
export function roughOn({ field }: Content, start: Point, legs: readonly Point[]): Length {
  return legs.reduce((length, to, leg) => length + roughLength(field, legs[leg - 1] ?? start, to), 0);
}

/** M4: what a straight stretch takes from a figure's allowance. */
export function legCost(content: Content, figure: Figure, from: Point, to: Point): Length {
  const rough = has(content, figure, 'sureFooted') ? 0 : roughLength(content.field, from, to);
  return distance(from, to) + rough * (content.settings.roughFactor - 1);
}

export function pathCost(content: Content, figure: Figure, legs: readonly Point[]): Length {
  return legs.reduce((cost, to, leg) => cost + legCost(content, figure, legs[leg - 1] ?? figure, to), 0);
}

/** M4: a figure ends on the table, and on no other. */
export function standingRefusal(content: Content, board: Board, figure: Figure, at: Point): Refusal | null {
  const body = bodyAt(figure, at, 0);
  if (!onTable(content.field, body)) return refuse('offTable', 'M4');
  const under = figureUnder(board, figure, at);
  if (under) return refuse('onFigure', 'M4', inTheWay(content, under));
  return obstacleUnder(content.field, body) ? refuse('impassable', 'M4') : null;
}

/** M4: it passes through friends, but not enemies. */
function laneRefusal(content: Content, board: Board, figure: Figure, from: Point, to: Point): Refusal | null {
  const radius = figure.width / 2;
  if (!onTable(content.field, bodyAt(figure, to, 0))) return refuse('offTable', 'M4');
  for (const other of board.figures)
    if (other.seat !== figure.seat && inLane(other, from, to, radius))
      return refuse('throughEnemy', 'M4', inTheWay(content, other));
  return obstacleInLane(content.field, from, to, radius) ? refuse('impassable', 'M4') : null;
}

/** M4: why a path is shut, however long it is. */
export function wayRefusal(
  content: Content,
  board: Board,
  figure: Figure,
  legs: readonly Point[],
): Refusal | null {
  let from: Point = figure;
  const standing = standingRefusal(content, board, figure, legs[legs.length - 1]!);
  if (standing) return standing;
  for (const to of legs) {
    const refusal = laneRefusal(content, board, figure, from, to);
    if (refusal) return refusal;
    from = to;
  }
  return null;
}

/** M4: why a figure cannot take a path with so much allowance. */
export function pathRefusal(
  content: Content,
  board: Board,
  figure: Figure,
  legs: readonly Point[],
  allowance: Length,
): Refusal | null {
  const cost = pathCost(content, figure, legs);
  if (cost <= allowance) return wayRefusal(content, board, figure, legs);
  return refuse(cost > pathLength(figure, legs) ? 'tooRough' : 'tooFar', 'M4', {
    ...against(cost, allowance),
    ...lineBetween(figure, legs.at(-1)!),
  });
}

/** M3: out of command, each stretch of a move ends nearer to the mage. */
function astrayRefusal(
  content: Content,
  board: Board,
  figure: Figure,
  legs: readonly Point[],
  pace: Pace,
): Refusal | null {
  if (pace === 'run') return refuse('astrayRuns', 'M3');
  const mage = mageOf(content, board, figure.seat);
  const nearer =
    mage && legs.every((to, leg) => distance(to, mage) < distance(legs[leg - 1] ?? figure, mage));
  if (!nearer) return refuse('notTowardMage', 'M3', mage && lineBetween(figure, mage));
  const [cost, allowance] = [pathCost(content, figure, legs), allowanceOf(content, figure, pace)];
  return cost > allowance ? refuse('astrayTooFar', 'M3', against(cost, allowance)) : null;
}

/** M4, under `fullMove`. */
function shortRefusal(
  content: Content,
  board: Board,
  figure: Figure,
  legs: readonly Point[],
): Refusal | null {
  const [cost, whole] = [pathCost(content, figure, legs), allowanceOf(content, figure, 'walk')];
  if (cost >= whole - LEEWAY || isEngaged(board, figure, legs.at(-1))) return null;
  return refuse('tooShort', 'M4', against(cost, whole));
}

/** M3, M4. */
export function moveRefusal(
  content: Content,
  board: Board,
  figure: Figure,
  legs: readonly Point[],
  pace: Pace,
): Refusal | null {
  if (pathLength(figure, legs) === 0) return refuse('goesNowhere', 'M4');
  return (
    (figure.astray ? astrayRefusal(content, board, figure, legs, pace) : null) ??
    pathRefusal(content, board, figure, legs, allowanceOf(content, figure, pace)) ??
    (content.settings.fullMove ? shortRefusal(content, board, figure, legs) : null)
  );
}

/** A walk from open ground into contact is a charge. One who has run stays out of breath. */
export function gaitAfter(board: Board, figure: Figure, end: Point, pace: Pace): Gait {
  if (pace === 'run' || figure.gait === 'run') return 'run';
  return isEngaged(board, figure, end) && !isEngaged(board, figure) ? 'charge' : 'walk';
}

/** M4: the enemies that a move takes a figure away from, if leaving them is dangerous for anyone. */
export function enemiesLeft({ settings }: Content, board: Board, figure: Figure, end: Point): Figure[] {
  if (!settings.partingBlows) return [];
  return board.figures.filter(
    (other) => other.seat !== figure.seat && touches(figure, figure, other) && !touches(figure, end, other),
  );
}

/** M4: whether a move calls for the die. */
export function mayStumble(content: Content, figure: Figure, legs: readonly Point[], pace: Pace): boolean {
  return (
    pace === 'run' &&
    content.settings.stumbleOn > 0 &&
    !has(content, figure, 'sureFooted') &&
    roughOn(content, figure, legs) > 0
  );
}
