import type { Refusal } from '../../engine/refusal.ts';
import { toCentimetres, type Length } from '../../field/length.ts';
import type { Point } from '../../field/point.ts';
import type { refusalMessages } from './messages/refusals.ts';

export type Reason = keyof typeof refusalMessages extends `refuse.${infer Name}` ? Name : never;

export function refuse(reason: Reason, rule: string, details?: Omit<Refusal, 'reason' | 'rule'>): Refusal {
  return { reason, rule, ...details };
}

/** A length along a line, and the limit that it breaks. */
export function overLimit(
  from: Point,
  to: Point,
  length: Length,
  limit: Length,
): Pick<Refusal, 'about' | 'measured'> {
  return {
    about: { length: toCentimetres(length), limit: toCentimetres(limit) },
    measured: { from: { x: from.x, y: from.y }, to: { x: to.x, y: to.y } },
  };
}
