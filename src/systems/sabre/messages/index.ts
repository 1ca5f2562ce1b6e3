import type { Words as AnyWords } from '../../../text/words.ts';
import { logMessages } from './log.ts';
import { planMessages } from './plans.ts';
import { questionMessages } from './questions.ts';
import { refusalMessages } from './refusals.ts';
import { tableMessages } from './table.ts';

/** A name may be singular or plural and of either gender, so no verb or adjective agrees with one. */
export const messages = {
  ...questionMessages,
  ...refusalMessages,
  ...logMessages,
  ...planMessages,
  ...tableMessages,
};

export type Key = keyof typeof messages;
export type Words = AnyWords<Key>;
