import { freshId } from '../content/fresh-id.ts';
import type { Pack } from '../content/pack.ts';
import type { Data } from '../content/source.ts';
import type { Text } from '../text/language.ts';
import type { Template } from './editing.ts';

/** The usual template: one entry, under an id made from its name. */
export function newEntry<P extends Pack>(
  table: keyof P & string,
  label: Text,
  entry: (pack: P, name: string) => Data,
): Template<P> {
  return {
    table,
    name: label,
    make: (pack, name) => [
      [freshId(name, Object.keys(pack[table] as object)), { name, ...entry(pack, name) }],
    ],
  };
}
