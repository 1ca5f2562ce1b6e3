import { wordsFor, type Words } from '../../text/words.ts';
import { battleMessages } from '../messages/battle.ts';
import { pageMessages } from '../messages/pages.ts';
import { questionMessages } from '../messages/questions.ts';
import { preferences } from './preferences.ts';
import { useStore } from './store.ts';

const messages = { ...pageMessages, ...battleMessages, ...questionMessages };
const WORDS = { en: wordsFor(messages, 'en'), fr: wordsFor(messages, 'fr') };

export type AppWords = Words<keyof typeof messages>;

/** The app's own wording, in the reader's language. */
export function useWords(): AppWords {
  return WORDS[useStore(preferences).language];
}
