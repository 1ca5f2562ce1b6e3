import type { Words } from '../../../text/words.ts';
import { logMessages } from './log.ts';
import { paperMessages } from './paper.ts';
import { questionMessages } from './questions.ts';

export const messages = { ...questionMessages, ...logMessages, ...paperMessages };

export type Key = keyof typeof messages;

/** Any words that hold these messages. */
export type HeroesWords = Omit<Words<Key>, 'has'>;
