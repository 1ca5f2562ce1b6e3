import type { Words as AnyWords } from '../../../text/words.ts';
import { logMessages } from './log.ts';
import { paperMessages } from './paper.ts';
import { questionMessages } from './questions.ts';
import { refusalMessages } from './refusals.ts';
import { tableMessages } from './table.ts';

/** A unit's name may be singular or plural and of either gender, so no verb agrees with it. */
export const messages = {
  ...questionMessages,
  ...refusalMessages,
  ...logMessages,
  ...tableMessages,
  ...paperMessages,
};

export type Key = keyof typeof messages;
export type Words = AnyWords<Key>;
