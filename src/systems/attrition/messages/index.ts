import type { Words as AnyWords } from '../../../text/words.ts';
import { logMessages } from './log.ts';
import { optionMessages } from './options.ts';
import { questionMessages } from './questions.ts';
import { tableMessages } from './table.ts';
import { versionMessages } from './versions.ts';

export const messages = {
  ...questionMessages,
  ...logMessages,
  ...tableMessages,
  ...optionMessages,
  ...versionMessages,
};

export type Key = keyof typeof messages;
export type Words = AnyWords<Key>;
