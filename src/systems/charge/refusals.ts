import { lineBetween, refusalFor, type ReasonIn, type Refuse } from '../../contract/refusals.ts';
import type { Refusal } from '../../engine/refusal.ts';
import type { Length } from '../../field/length.ts';
import type { Point } from '../../field/point.ts';
import { shownLength, shownUnit } from './formations.ts';
import type { refusalMessages } from './messages/refusals.ts';
import type { Content } from './pack/content.ts';

type Reason = ReasonIn<typeof refusalMessages>;

export const refuse: Refuse<Reason> = refusalFor;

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
    ...lineBetween(from, to),
  };
}
