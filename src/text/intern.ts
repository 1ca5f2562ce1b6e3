/**
 * The JavaScript engine's one shared copy of a string. Ids read from a file or sent to a thread are otherwise
 * compared letter by letter, and rules compare them constantly.
 */
export function intern<Word extends string>(word: Word): Word {
  return Object.keys({ [word]: true })[0] as Word;
}

/** A record whose text values are interned. */
export function internValues<Values extends object>(values: Values): Values {
  const entries = Object.entries(values).map(([key, value]: [string, unknown]) => [
    key,
    typeof value === 'string' ? intern(value) : value,
  ]);
  return Object.fromEntries(entries) as Values;
}
