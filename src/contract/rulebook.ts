import type { Text } from '../text/language.ts';

/** Whose rule it is: the author's, the published game's that the author leans on, or ours. */
export type Origin = 'source' | 'published' | 'ours';

export interface Rulebook {
  introduction: readonly Text[];
  credit: Text;
  chapters: readonly Chapter[];
}

export interface Chapter {
  title: Text;
  rules: readonly Rule[];
}

export interface Rule {
  /** Its number, such as `A15`, by which logs and refusals point to it. */
  id: string;
  title: Text;
  /** ICU messages filled from the settings, so that the book reads true under a house rule. */
  paragraphs: readonly { origin: Origin; text: Text }[];
}
