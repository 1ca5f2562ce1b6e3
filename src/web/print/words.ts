import { wordsHookFor } from '../frame/words.ts';
import { printMessages } from './messages.ts';

export const usePrintWords = wordsHookFor(printMessages);
