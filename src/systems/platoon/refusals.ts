import { refusalFor, type ReasonIn, type Refuse } from '../../contract/refusals.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { toInches, type Length } from '../../field/length.ts';
import type { refusalMessages } from './messages/refusals.ts';
import type { Content } from './pack/content.ts';

export { lineBetween } from '../../contract/refusals.ts';

export type Reason = ReasonIn<typeof refusalMessages>;

export const refuse: Refuse<Reason> = refusalFor;

/** A length, and the limit that it breaks. */
export function against({ settings }: Content, length: Length, limit: Length): Pick<Refusal, 'about'> {
  return { about: { length: toInches(length), limit: toInches(limit), scale: settings.scale } };
}
