import type { Text } from '../../../text/language.ts';
import type { HeroesWords } from '../messages/index.ts';

const ARTICLE = { en: /^(The(?= )|Our(?= \p{Ll}))/u, fr: /^(L(?=(?:a|es?) |[’'])|Notre(?= \p{Ll}))/u };

/** "the garrison" or "our army", for the middle of a sentence. "Our Lady’s Guard" is a name. */
export function armyWithin(words: HeroesWords, name: Text): string {
  return words.read(name).replace(ARTICLE[words.language], (capital) => capital.toLowerCase());
}
