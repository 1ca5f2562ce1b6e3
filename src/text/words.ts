import { IntlMessageFormat } from 'intl-messageformat';
import { withOneArticle, withSideAfterColon } from './articles.ts';
import { formattersFor, LOCALES } from './formatters.ts';
import { inEveryLanguage, type Language, type Text } from './language.ts';
import { keepUnbroken, unbroken } from './spacing.ts';

/** ICU messages by key. Write `l’{unit}`: a straight apostrophe before a brace escapes it. */
export type Messages<Key extends string = string> = Readonly<Record<Key, Text>>;

/** What fills a message. A `Text`, such as a unit's name, is read in the message's language. */
export type Params = Readonly<Record<string, string | number | Text>>;

/** Turns data into sentences, in one language. */
export interface Words<Key extends string = string> {
  readonly language: Language;
  say(key: Key, params?: Params): string;
  has(key: string): key is Key;
  read(text: Text): string;
  /** "a, b and c", or "a, b or c". */
  list(items: readonly string[], joiner?: 'and' | 'or'): string;
}

/** A message with none of these is said as it is written. */
const SYNTAX = /[{}']/;

/** A message is slow to compile, and the same one turns up in many sets. */
const compiled: Readonly<Record<Language, WeakMap<Text, IntlMessageFormat>>> = {
  en: new WeakMap(),
  fr: new WeakMap(),
};

function compile(text: Text, language: Language): IntlMessageFormat {
  let format = compiled[language].get(text);
  if (!format) {
    const options = { ignoreTag: true, formatters: formattersFor(language) };
    format = new IntlMessageFormat(text[language], LOCALES[language], undefined, options);
    keepUnbroken(format.getAst(), language);
    compiled[language].set(text, format);
  }
  return format;
}

export function wordsFor<Key extends string>(messages: Messages<Key>, language: Language): Words<Key> {
  const has = (key: string): key is Key => Object.hasOwn(messages, key);

  function formatOf(key: Key): IntlMessageFormat {
    if (!has(key)) throw new Error(`No message has the key "${String(key)}".`);
    return compile(messages[key], language);
  }

  return {
    language,
    has,
    say(key, params = {}) {
      const text = has(key) ? messages[key][language] : undefined;
      if (text !== undefined && !SYNTAX.test(text)) return unbroken(text, language);
      const values: Record<string, string | number> = {};
      for (const name in params) {
        const value = params[name]!;
        values[name] = typeof value === 'object' ? value[language] : value;
      }
      let sentence = String(formatOf(key).format(values));
      for (const value of Object.values(values))
        if (typeof value === 'string') sentence = withOneArticle(sentence, value, language);
      const { side } = values;
      return typeof side === 'string' ? withSideAfterColon(sentence, side, language) : sentence;
    },
    read: (text) => text[language],
    list: (items, joiner = 'and') => formattersFor(language).getListFormat(joiner).format(items),
  };
}

/** For wording made before the reader is known, such as an error that crosses a thread. */
export function textsFrom<Key extends string>(messages: Messages<Key>): (key: Key, params?: Params) => Text {
  const words = { en: wordsFor(messages, 'en'), fr: wordsFor(messages, 'fr') };
  return (key, params) => inEveryLanguage((language) => words[language].say(key, params));
}
