import type { Body } from '../../field/body.ts';
import { gapFrom } from '../../field/discs.ts';
import { CONTACT } from '../../field/length.ts';
import type { Point } from '../../field/point.ts';
import type { Board, Figure } from './state.ts';

/** Whether a figure at a point is in base contact with another. */
export function touches(figure: Body, at: Point, other: Body): boolean {
  const dx = at.x - other.x;
  const dy = at.y - other.y;
  const furthest = (figure.width + other.width) / 2 + CONTACT;
  return dx * dx + dy * dy <= furthest * furthest;
}

/** Whether a figure at a point touches an enemy. */
export function isEngaged({ figures }: Board, figure: Figure, at: Point = figure): boolean {
  for (const other of figures) if (other.seat !== figure.seat && touches(figure, at, other)) return true;
  return false;
}

/** Whom a figure at a point would stand on. */
export function figureUnder({ figures }: Board, figure: Figure, at: Point): Figure | undefined {
  for (const other of figures)
    if (touches(figure, at, other) && other.id !== figure.id && gapFrom(figure, at, other) < -CONTACT)
      return other;
  return undefined;
}
