import { wordsFor, type Words } from '../../text/words.ts';
import { useWords } from '../frame/words.ts';
import { printMessages } from './messages.ts';

const WORDS = { en: wordsFor(printMessages, 'en'), fr: wordsFor(printMessages, 'fr') };

export function usePrintWords(): Words<keyof typeof printMessages> {
  return WORDS[useWords().language];
}
