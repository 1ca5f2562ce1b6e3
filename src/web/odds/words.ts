import type { Words } from '../../text/words.ts';
import { wordsHookFor } from '../frame/words.ts';
import { oddsMessages } from './messages.ts';
import { decimal } from './numbers.ts';
import type { Series, Value } from './series.ts';

export type OddsWords = Words<keyof typeof oddsMessages>;

export const useOddsWords = wordsHookFor(oddsMessages);

/** A number as it is read, or a word by the name that its procedure gives it. */
export function nameOf(words: OddsWords, value: Value, all: readonly Series[]): string {
  if (typeof value === 'number') return decimal(value, words.language);
  const named = all.flatMap(({ table }) => table.outcomes).find((outcome) => outcome.value === value);
  return named?.label ? words.read(named.label) : value;
}
