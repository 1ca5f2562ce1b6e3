import type { Language } from './language.ts';

/** « La Hire » and « Le Mans » are names, which keep their articles. */
const LEADING: Readonly<Record<Language, RegExp>> = {
  en: /^the\s+(?=\S)/i,
  fr: /^les\s+(?=\S)/i,
};

/** "Horde" for "The Horde", for a sentence that brings its own article or wants none. */
export function withoutArticle(name: string, language: Language): string {
  return name.replace(LEADING[language], '');
}

/** A word that ends the sentence so far, then a name's own article, and what the two become. */
type Joint = readonly [before: RegExp, article: RegExp, joined: string];

const ending = (words: string): RegExp => new RegExp(`(?<!\\p{L})(${words})\\s$`, 'iu');
/** With those that French joins to a preposition. */
const PLURAL = ending('les|des|aux');
const [LE, LES, LA, ELIDED] = [/^le\s+(?=\S)/i, LEADING.fr, /^la\s+(?=\S)/i, /^l[’'](?=\S)/i];

const JOINTS: Readonly<Record<Language, readonly Joint[]>> = {
  en: [[ending('the'), LEADING.en, '$1 ']],
  fr: [
    [PLURAL, LES, '$1 '],
    // The rest of the sentence is in the plural, so a name in the singular needs a noun to agree with it.
    [PLURAL, LE, '$1 combattants du '],
    [PLURAL, LA, '$1 combattants de la '],
    [PLURAL, ELIDED, '$1 combattants de l’'],
    [ending('de'), LE, 'du '],
    [ending('de'), LES, 'des '],
    [ending('à'), LE, 'au '],
    [ending('à'), LES, 'aux '],
  ],
};

/** Where a sentence has put an article or a preposition before a name that has its own article, the two are joined. */
export function withOneArticle(sentence: string, name: string, language: Language): string {
  const joints = JOINTS[language].filter(([, article]) => article.test(name));
  if (joints.length === 0) return sentence;
  return sentence.split(name).reduce((said, rest) => {
    const joint = joints.find(([before]) => before.test(said));
    if (!joint) return said + name + rest;
    const [before, article, joined] = joint;
    return said.replace(before, joined) + name.replace(article, '') + rest;
  });
}

/** « Vainqueurs : la Ligue ». A French sentence goes on past a colon, and a side is never a person like La Hire. */
export function withSideAfterColon(sentence: string, side: string, language: Language): string {
  if (language !== 'fr' || ![LE, LES, LA, ELIDED].some((article) => article.test(side))) return sentence;
  return sentence.split(`: ${side}`).join(`: l${side.slice(1)}`);
}
