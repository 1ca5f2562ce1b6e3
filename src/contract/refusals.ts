import type { Refusal } from '../engine/refusal.ts';
import { toInches, type Length } from '../field/length.ts';
import type { Point } from '../field/point.ts';

/** What a refusal may add to its reason and its rule. */
export type Details = Omit<Refusal, 'reason' | 'rule'>;

/** The reasons that some messages word, each as `refuse.<reason>`. */
export type ReasonIn<Said> = keyof Said extends `refuse.${infer Name}` ? Name : never;

/** A system's own `refuse`, which takes only the reasons that it has words for. */
export type Refuse<Reason extends string> = (reason: Reason, rule: string, details?: Details) => Refusal;

export function refusalFor(reason: string, rule: string, details?: Details): Refusal {
  return { reason, rule, ...details };
}

/** The line that was measured, for the screen to draw. */
export function lineBetween(from: Point, to: Point): Pick<Refusal, 'measured'> {
  return { measured: { from: { x: from.x, y: from.y }, to: { x: to.x, y: to.y } } };
}

/** A length and the limit that it breaks, in inches. */
export function against(length: Length, limit: Length): Pick<Refusal, 'about'> {
  return { about: { length: toInches(length), limit: toInches(limit) } };
}
