import type { Refusal } from '../../engine/refusal.ts';
import { gapFrom } from '../../field/discs.ts';
import { INCH, type Length } from '../../field/length.ts';
import { whole, type Point } from '../../field/point.ts';
import { squaredToSegment } from '../../field/segment.ts';
import { coverOf, sightBlocker } from '../../field/terrain.ts';
import { touches } from './contact.ts';
import type { Content } from './pack/content.ts';
import { against, inTheWay, lineBetween, refuse } from './refusals.ts';
import type { Board, Figure } from './state.ts';

/** Whether a base of some width at a point lies on the line between two others. */
export function standsBetween(width: Length, at: Point, from: Point, to: Point): boolean {
  return squaredToSegment(at.x, at.y, from.x, from.y, to.x, to.y) < (width * width) / 4;
}

/** M5: the friend that hides a figure from an enemy at a point. */
export function screenOf(
  { settings }: Content,
  board: Board,
  from: Point,
  target: Figure,
): Figure | undefined {
  if (!settings.screening) return undefined;
  for (const other of board.figures)
    if (
      other.seat === target.seat &&
      standsBetween(other.width, other, from, target) &&
      other.id !== target.id
    )
      return other;
  return undefined;
}

/** M5: sight runs from centre to centre. Nobody is screened from their own side. */
export function sees(content: Content, board: Board, figure: Figure, target: Figure): boolean {
  if (touches(figure, figure, target)) return true;
  const screened = figure.seat !== target.seat && screenOf(content, board, figure, target) !== undefined;
  return !screened && !sightBlocker(content.field, figure, target);
}

export function isWithin(figure: Figure, target: Figure, range: Length): boolean {
  return gapFrom(figure, figure, target) < range + 0.5 || touches(figure, figure, target);
}

/** M5, M6: why a shot or a power cannot reach its target. */
export function aimRefusal(
  content: Content,
  board: Board,
  figure: Figure,
  target: Figure,
  range: Length,
  rule: string,
): Refusal | null {
  if (!isWithin(figure, target, range))
    return refuse('tooDistant', rule, {
      ...against(whole(gapFrom(figure, figure, target)), range),
      ...lineBetween(figure, target),
    });
  if (sees(content, board, figure, target)) return null;
  const screen = figure.seat === target.seat ? undefined : screenOf(content, board, figure, target);
  return refuse(screen ? 'screened' : 'noSight', 'M5', {
    ...lineBetween(figure, target),
    ...(screen && inTheWay(content, screen)),
  });
}

/** M5: light and heavy cover are alike. */
export function isCovered({ field, settings }: Content, target: Figure, from: Point): boolean {
  return coverOf(field, target, from, settings.wallReach * INCH) !== 'none';
}
