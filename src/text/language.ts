export const LANGUAGES = ['en', 'fr'] as const;
export type Language = (typeof LANGUAGES)[number];

/** One piece of wording in every language. */
export type Text = Readonly<Record<Language, string>>;

/** The first of the reader's locales that we speak (`fr-CA`, `fr_FR.UTF-8`), else English. */
export function pickLanguage(locales: readonly (string | undefined)[]): Language {
  for (const locale of locales) {
    const language = LANGUAGES.find((known) => known === locale?.toLowerCase().split(/[^a-z]/)[0]);
    if (language) return language;
  }
  return 'en';
}

export function inEveryLanguage(write: (language: Language) => string): Text {
  return { en: write('en'), fr: write('fr') };
}
