import type { Language } from './language.ts';

/** « La Hire » and « Le Mans » are names, and stay whole. */
const LEADING: Readonly<Record<Language, RegExp>> = {
  en: /^the\s+(?=\S)/i,
  fr: /^les\s+(?=\S)/i,
};

/** With those that French joins to a preposition. */
const TRAILING: Readonly<Record<Language, RegExp>> = {
  en: /(?<!\p{L})the\s$/iu,
  fr: /(?<!\p{L})(?:les|des|aux)\s$/iu,
};

/** "Horde" for "The Horde", for a sentence that brings its own article or wants none. */
export function withoutArticle(name: string, language: Language): string {
  return name.replace(LEADING[language], '');
}

/** Where a sentence has put an article before a name that has its own, the name gives its up. */
export function withOneArticle(sentence: string, name: string, language: Language): string {
  const bare = withoutArticle(name, language);
  if (bare === name) return sentence;
  return sentence.replaceAll(name, (_, at: number) =>
    TRAILING[language].test(sentence.slice(0, at)) ? bare : name,
  );
}
