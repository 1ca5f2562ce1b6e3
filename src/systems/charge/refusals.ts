import type { Refusal } from '../../engine/refusal.ts';
import type { Length } from '../../field/length.ts';
import type { Point } from '../../field/point.ts';
import type { Content } from './pack/content.ts';
import { shownLength, shownUnit } from './formations.ts';
import type { refusalMessages } from './messages/refusals.ts';

type Reason = keyof typeof refusalMessages extends `refuse.${infer Name}` ? Name : never;

export function refuse(reason: Reason, rule: string, details?: Omit<Refusal, 'reason' | 'rule'>): Refusal {
  return { reason, rule, ...details };
}

/** A length that is over its limit, and the line that was measured. */
export function overLimit(
  { settings }: Content,
  from: Point,
  to: Point,
  length: Length,
  limit: Length,
): Omit<Refusal, 'reason'> {
  return {
    about: {
      length: shownLength(settings, length),
      limit: shownLength(settings, limit),
      unit: shownUnit(settings),
    },
    measured: { from: { x: from.x, y: from.y }, to: { x: to.x, y: to.y } },
  };
}
