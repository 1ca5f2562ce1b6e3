import type { Words as AnyWords } from '../../../text/words.ts';
import { fightingMessages } from './fighting.ts';
import { logMessages } from './log.ts';
import { magicMessages } from './magic.ts';
import { planMessages } from './plans.ts';
import { questionMessages } from './questions.ts';
import { refusalMessages } from './refusals.ts';
import { sceneMessages } from './scene.ts';

/** A name may be of either gender, so French messages agree with none. */
export const messages = {
  ...questionMessages,
  ...refusalMessages,
  ...logMessages,
  ...fightingMessages,
  ...magicMessages,
  ...sceneMessages,
  ...planMessages,
};

export type Key = keyof typeof messages;
export type Words = AnyWords<Key>;
