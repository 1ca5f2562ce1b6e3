import { wordsFor, type Messages, type Words } from '../../text/words.ts';
import { battleMessages } from '../messages/battle.ts';
import { pageMessages } from '../messages/pages.ts';
import { questionMessages } from '../messages/questions.ts';
import { preferences } from './preferences.ts';
import { useStore } from './store.ts';

const messages = { ...pageMessages, ...battleMessages, ...questionMessages };

export type AppWords = Words<keyof typeof messages>;

/** Makes the hook that gives these messages in the reader's language. */
export function wordsHookFor<Key extends string>(own: Messages<Key>): () => Words<Key> {
  const words = { en: wordsFor(own, 'en'), fr: wordsFor(own, 'fr') };
  return function useOwnWords() {
    return words[useStore(preferences).language];
  };
}

/** The wording that every section shares. */
export const useWords = wordsHookFor(messages);
