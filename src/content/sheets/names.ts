import { inEveryLanguage, LANGUAGES, type Text } from '../../text/language.ts';
import { isData, type Data } from '../source.ts';
import type { Entries } from './sheet.ts';
import { folded, wording } from './spelling.ts';

const NONE: Entries = {};
const LONGEST_ID = 50;

export function entriesIn(pack: object, table: string): Entries {
  const entries = (pack as Data)[table];
  return isData(entries) ? (entries as Entries) : NONE;
}

export function entryIn(pack: object, table: string, key: string): Data | undefined {
  const entries = entriesIn(pack, table);
  return Object.hasOwn(entries, key) && isData(entries[key]) ? entries[key] : undefined;
}

export function nameOf(key: string, entry: unknown): Text {
  return inEveryLanguage((language) => wording(isData(entry) ? entry.name : undefined, language) || key);
}

interface Index {
  exact: Map<string, Set<string>>;
  loose: Map<string, Set<string>>;
}

/** A table is never changed in place, so its index holds for as long as it does. */
const indexes = new WeakMap<Entries, Index>();

function indexOf(entries: Entries): Index {
  const known = indexes.get(entries);
  if (known) return known;
  const index: Index = { exact: new Map(), loose: new Map() };
  for (const [key, entry] of Object.entries(entries)) {
    const name = nameOf(key, entry);
    for (const spelled of [key, ...LANGUAGES.map((language) => name[language])]) {
      index.exact.set(spelled, (index.exact.get(spelled) ?? new Set<string>()).add(key));
      const loose = folded(spelled);
      if (loose) index.loose.set(loose, (index.loose.get(loose) ?? new Set<string>()).add(key));
    }
  }
  indexes.set(entries, index);
  return index;
}

/** The keys of the entries that some text could mean: by key, by name, or by either however it is spelled. */
export function keysNamed(entries: Entries, text: string): string[] {
  if (Object.hasOwn(entries, text)) return [text];
  const { exact, loose } = indexOf(entries);
  return [...(exact.get(text) ?? loose.get(folded(text)) ?? [])];
}

/** `Mur de boucliers` gives `murDeBoucliers`, with a number after it if that is taken. */
export function idFor(name: string, isTaken: (id: string) => boolean): string {
  const words = name.split(/[\s'’-]+/).map((word) => folded(word).replace(/[^a-z0-9]/g, ''));
  const joined = words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('');
  const stem = /^[A-Z]/.test(joined) ? joined.charAt(0).toLowerCase() + joined.slice(1) : `entry${joined}`;
  let id = stem.slice(0, LONGEST_ID);
  for (let count = 2; isTaken(id); count++) id = `${stem.slice(0, LONGEST_ID)}${count}`;
  return id;
}
