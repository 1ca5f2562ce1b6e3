import type { Words } from '../../../text/words.ts';
import { wordsHookFor } from '../../../web/frame/words.ts';
import { messages } from '../messages/index.ts';
import { forecastMessages } from './messages/forecast.ts';
import { prepareMessages } from './messages/prepare.ts';
import { runMessages } from './messages/run.ts';
import { rulingMessages } from './messages/rulings.ts';

const all = { ...messages, ...prepareMessages, ...forecastMessages, ...runMessages, ...rulingMessages };

export type ScreenWords = Words<keyof typeof all>;

export const useHeroesWords = wordsHookFor(all);
