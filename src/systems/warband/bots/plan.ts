import type { Point, Pose } from '../../../field/point.ts';
import type { Action } from '../questions.ts';
import type { Figure } from '../state.ts';
import type { Piece } from './piece.ts';
import type { Survey } from './survey.ts';

/** A way to spend actions. Its route is found only if it turns out to be the best. */
export interface Plan {
  score: number;
  /** Where it goes first, or whom it goes to touch; `null` to stay. */
  to: Point | null;
  into: Figure | null;
  moves: number;
  /** Its route, if that is already known. */
  legs?: Pose[];
  action: Action | null;
  target: Figure | null;
}

/** The active figure, and the plans found for it so far. */
export interface Options {
  survey: Survey;
  piece: Piece;
  actions: number;
  /** The most moves among those actions. */
  moves: number;
  offered: readonly string[];
  /** What the ground that it stands on is worth. */
  here: number;
  plans: Plan[];
}

export function addOnTheSpot(
  { plans, here }: Options,
  gain: number,
  action: Action,
  target: Figure | null,
): void {
  plans.push({ score: here + gain, to: null, into: null, moves: 0, action, target });
}
