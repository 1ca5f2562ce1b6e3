import type { Words as AnyWords } from '../../../text/words.ts';
import { cardMessages } from './cards.ts';
import { logMessages } from './log.ts';
import { questionMessages } from './questions.ts';
import { refusalMessages } from './refusals.ts';
import { tableMessages } from './table.ts';

/** A name may be of either gender, so French messages agree with none. */
export const messages = {
  ...questionMessages,
  ...refusalMessages,
  ...logMessages,
  ...tableMessages,
  ...cardMessages,
};

export type Key = keyof typeof messages;
export type Words = AnyWords<Key>;
