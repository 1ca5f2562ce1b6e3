import { sum } from '../../dice/chance.ts';
import { inches, type Length } from '../../field/length.ts';
import type { Point } from '../../field/point.ts';
import type { Odds, Plan } from '../presenter.ts';

export function isLegal({ refusal }: Plan): boolean {
  return !refusal;
}

/** The chance of a result that is good for the player, or of one that is bad. */
export function chanceOf(tone: 'good' | 'bad', { results }: Odds): number {
  return sum(results.map((result) => (result.tone === tone ? result.chance : 0)));
}

const PERCENT = 0.01;
/** What adding up fractions may be out by. */
const SLIP = 1e-12;

/** For a chance that is shown in whole percents: it reads 100% only if it is sure, and 0% only if it cannot happen. */
export function shortOfCertain(chance: number): number {
  return chance < SLIP || chance > 1 - SLIP ? chance : Math.min(1 - PERCENT, Math.max(PERCENT, chance));
}

/** The line of a shot, between two centres. */
export function aimBetween(from: Point, to: Point): NonNullable<Plan['aim']> {
  return { from: { x: from.x, y: from.y }, to: { x: to.x, y: to.y } };
}

/** More than a finger misses by, and less than one step of the arrow keys. */
const OVERSHOOT: Length = inches(0.75);

/** A run costs the attack, so a tap only just past the end of a walk means the walk. `gain` is how much further the run gets. */
export function runOrWalk(gain: Length, runs: readonly Plan[], walks: readonly Plan[]): Plan[] {
  return gain > OVERSHOOT ? [...runs, ...walks] : [...walks, ...runs];
}
