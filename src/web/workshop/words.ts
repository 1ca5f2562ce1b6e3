import { textsFrom, wordsFor, type Words } from '../../text/words.ts';

import { editingMessages } from './messages/editing.ts';
import { projectMessages } from './messages/projects.ts';
import { scenarioMessages } from './messages/scenarios.ts';

const messages = { ...projectMessages, ...editingMessages, ...scenarioMessages };

export const WORDS = { en: wordsFor(messages, 'en'), fr: wordsFor(messages, 'fr') };

export type WorkshopWords = Words<keyof typeof messages>;

/** In both languages, for a problem. */
export const say = textsFrom(messages);
