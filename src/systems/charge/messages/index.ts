import type { Words as AnyWords } from '../../../text/words.ts';
import { commandMessages } from './command.ts';
import { fightingMessages } from './fighting.ts';
import { paperMessages } from './paper.ts';
import { questionMessages } from './questions.ts';
import { refusalMessages } from './refusals.ts';
import { tableMessages } from './table.ts';

/** A unit's name may be singular or plural, and of either gender, so messages agree with none. */
export const messages = {
  ...questionMessages,
  ...refusalMessages,
  ...commandMessages,
  ...fightingMessages,
  ...tableMessages,
  ...paperMessages,
};

export type Key = keyof typeof messages;
export type Words = AnyWords<Key>;
