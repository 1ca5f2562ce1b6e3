import { sum } from '../../dice/chance.ts';
import type { Point } from '../../field/point.ts';
import type { Odds, Plan } from '../presenter.ts';

export function isLegal({ refusal }: Plan): boolean {
  return !refusal;
}

/** The chance of a result that is good for the player, or of one that is bad. */
export function chanceOf(tone: 'good' | 'bad', { results }: Odds): number {
  return sum(results.map((result) => (result.tone === tone ? result.chance : 0)));
}

/** The line of a shot, between two centres. */
export function aimBetween(from: Point, to: Point): NonNullable<Plan['aim']> {
  return { from: { x: from.x, y: from.y }, to: { x: to.x, y: to.y } };
}
