import type { Pack } from '../content/pack.ts';
import type { Text } from '../text/language.ts';

/** Whose rule it is: the author's, the published game's that the author leans on, or ours. */
export type Origin = 'source' | 'published' | 'ours';

export interface Rulebook {
  introduction: readonly Text[];
  credit: Text;
  chapters: readonly Chapter[];
  /** The book as a pack changes it by more than its settings, such as a table of its own. */
  under?(pack: Pack): Rulebook;
}

export function rulebookUnder(rulebook: Rulebook, pack: Pack): Rulebook {
  return rulebook.under?.(pack) ?? rulebook;
}

export interface Chapter {
  title: Text;
  rules: readonly Rule[];
}

export interface Rule {
  /** Its number, such as `A15`, by which logs and refusals point to it. */
  id: string;
  title: Text;
  paragraphs: readonly RuleParagraph[];
}

/** One paragraph of a rule. */
export interface RuleParagraph {
  origin: Origin;
  /** An ICU message filled from the settings, so that the book reads true under a house rule. */
  text: Text;
}

export const source = (text: Text): RuleParagraph => ({ origin: 'source', text });
export const published = (text: Text): RuleParagraph => ({ origin: 'published', text });
export const ours = (text: Text): RuleParagraph => ({ origin: 'ours', text });
