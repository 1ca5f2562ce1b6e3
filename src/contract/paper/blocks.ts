import type { Language } from '../../text/language.ts';
import type { Words } from '../../text/words.ts';
import type { Block, Cell } from '../printing.ts';
import type { Named } from './describing.ts';

/** A table whose columns are headed by messages. */
export function tableUnder<Key extends string>(
  words: Words<Key>,
  headings: readonly NoInfer<Key>[],
  rows: readonly (readonly Cell[])[],
): Block {
  return { kind: 'table', columns: headings.map((key) => words.say(key)), rows };
}

/** A paragraph for each, led by its name. */
export function explained(entries: readonly Named[]): Block[] {
  return entries.map(({ name, text }) => ({ kind: 'paragraph', lead: name, text }));
}

/** The foot of a roster: what each name on it means, in alphabetical order. */
export function glossary(heading: string, entries: readonly Named[], language: Language): Block[] {
  if (entries.length === 0) return [];
  const sorted = entries.toSorted((a, b) => a.name.localeCompare(b.name, language));
  return [{ kind: 'heading', text: heading }, ...explained(sorted)];
}
