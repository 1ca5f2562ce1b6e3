import type { Text } from '../../../text/language.ts';
import type { HeroesWords } from '../messages/index.ts';

const ARTICLE = { en: /^The(?= )/, fr: /^L(?=(?:a|es?) |[’'])/ };

/** "the garrison", for the middle of a sentence. */
export function armyWithin(words: HeroesWords, name: Text): string {
  return words.read(name).replace(ARTICLE[words.language], (capital) => capital.toLowerCase());
}
