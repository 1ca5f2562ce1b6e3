import type { Formatters } from 'intl-messageformat';
import type { Language } from './language.ts';

export const LOCALES: Readonly<Record<Language, string>> = { en: 'en-GB', fr: 'fr' };

interface LanguageFormatters extends Formatters {
  getListFormat(joiner: 'and' | 'or'): Intl.ListFormat;
}

const made = new Map<string, unknown>();

/** The platform's formatters are slow to make, so each is made when first wanted and serves every message. */
function once<Made>(key: string, make: () => Made): Made {
  if (!made.has(key)) made.set(key, make());
  return made.get(key) as Made;
}

export function formattersFor(language: Language): LanguageFormatters {
  const locale = LOCALES[language];
  const keyOf = (kind: string, options?: object): string =>
    language + kind + (options ? JSON.stringify(options) : '');
  return {
    getNumberFormat: (_, options) =>
      once(
        keyOf('number', options),
        () => new Intl.NumberFormat(locale, options as Intl.NumberFormatOptions),
      ),
    getDateTimeFormat: (_, options) =>
      once(keyOf('date', options), () => new Intl.DateTimeFormat(locale, options)),
    getPluralRules: (_, options) =>
      once(keyOf(options?.type ?? 'cardinal'), () => new Intl.PluralRules(locale, options)),
    getListFormat: (joiner) =>
      once(
        keyOf(joiner),
        () => new Intl.ListFormat(locale, { type: joiner === 'and' ? 'conjunction' : 'disjunction' }),
      ),
  };
}
