import { lineBetween, refusalFor, type ReasonIn, type Refuse } from '../../contract/refusals.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { toCentimetres, type Length } from '../../field/length.ts';
import type { Point } from '../../field/point.ts';
import type { refusalMessages } from './messages/refusals.ts';

export type Reason = ReasonIn<typeof refusalMessages>;

export const refuse: Refuse<Reason> = refusalFor;

/** A length along a line, and the limit that it breaks. */
export function overLimit(
  from: Point,
  to: Point,
  length: Length,
  limit: Length,
): Pick<Refusal, 'about' | 'measured'> {
  return {
    about: { length: toCentimetres(length), limit: toCentimetres(limit) },
    ...lineBetween(from, to),
  };
}
