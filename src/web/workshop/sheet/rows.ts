import { folded } from '../../../content/sheets/spelling.ts';
import { cellText } from '../../../content/sheets/cells.ts';
import type { Column } from '../../../content/sheets/sheet.ts';
import { isData } from '../../../content/source.ts';
import { holds, listIn } from '../model/cells.ts';
import { keysOf, valueAt } from '../model/changes.ts';
import { entryIn, isEffects, itemForm, sentenceOf } from '../model/entries.ts';
import type { Shop } from '../shop.ts';
import type { WorkshopWords } from '../words.ts';

type Source = Pick<Shop, 'system' | 'reading'>;

/** A list with a form of its own is summed up in the grid, and edited in the form. */
export function hasForm({ system }: Source, table: string, column: Column): boolean {
  return isEffects(system, table, column) || itemForm(system, table, column) !== undefined;
}

export function shownText(
  source: Source,
  table: string,
  key: string,
  column: Column,
  words: WorkshopWords,
): string {
  const { system, reading } = source;
  const entry = entryIn(reading.data, table, key);
  if (!holds(column, entry)) return '';
  if (isEffects(system, table, column))
    return sentenceOf(system, reading.pack, table, key)?.[words.language] ?? '';
  const [first] = itemForm(system, table, column)?.fields ?? [];
  if (!first || first.kind === 'ticks') return cellText(column, entry, reading.data, words.language);
  const items = listIn(entry[column.field]).filter(isData);
  return items.map((item) => cellText(first, item, reading.data, words.language)).join(', ');
}

export function isOwnEntry({ reading }: Source, table: string, key: string): boolean {
  return valueAt(reading.own, [table, key]) !== undefined;
}

/** The keys of the rows that hold every word sought. */
export function rowsFound(
  source: Source,
  table: string,
  sought: string,
  ownOnly: boolean,
  words: WorkshopWords,
): string[] {
  const { columns } = source.system.format.sheets![table]!;
  const terms = sought.split(/\s+/).map(folded).filter(Boolean);
  return keysOf(source.reading.data[table]).filter((key) => {
    if (ownOnly && !isOwnEntry(source, table, key)) return false;
    if (terms.length === 0) return true;
    const text = folded(
      [key, ...columns.map((column) => shownText(source, table, key, column, words))].join(' '),
    );
    return terms.every((term) => text.includes(term));
  });
}
