import { appliesTo } from '../../../content/sheets/fields.ts';
import { folded } from '../../../content/sheets/spelling.ts';
import { cellText } from '../../../content/sheets/cells.ts';
import type { Column } from '../../../content/sheets/sheet.ts';
import { isData } from '../../../content/source.ts';
import { listIn } from '../model/cells.ts';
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
  if (!appliesTo(column, entry, system.format.sheets![table]!.columns)) return '';
  const sentence = column.field === 'effects' ? sentenceOf(system, reading.pack, table, key) : undefined;
  if (sentence || isEffects(system, table, column)) return sentence?.[words.language] ?? '';
  const [first] = itemForm(system, table, column)?.fields ?? [];
  if (!first || first.kind === 'ticks') return cellText(column, entry, reading.data, words.language);
  const items = listIn(entry[column.field]).filter(isData);
  return items.map((item) => cellText(first, item, reading.data, words.language)).join(', ');
}

function isOwnEntry({ reading }: Source, table: string, key: string): boolean {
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

/** The rows as they were when a heading was pressed, so that none moves while it is typed in. */
export interface Order {
  field: string;
  way: 'ascending' | 'descending';
  ranks: ReadonlyMap<string, number>;
}

/** A heading sorts upwards, then downwards, then not at all. Empty cells come last either way. */
export function nextOrder(
  source: Source,
  table: string,
  column: Column,
  last: Order | undefined,
  words: WorkshopWords,
): Order | undefined {
  const again = last?.field === column.field;
  if (again && last.way === 'descending') return undefined;
  const collator = new Intl.Collator(words.language, { numeric: true });
  const compare = (a: string, b: string): number =>
    Number(a.replace(',', '.')) - Number(b.replace(',', '.')) || collator.compare(a, b);
  const sorted = keysOf(source.reading.data[table])
    .map((key) => ({ key, text: shownText(source, table, key, column, words) }))
    .sort((a, b) => Number(!a.text) - Number(!b.text) || (again ? -1 : 1) * compare(a.text, b.text));
  const ranks = new Map(sorted.map(({ key }, rank) => [key, rank]));
  return { field: column.field, way: again ? 'descending' : 'ascending', ranks };
}

export function inOrder(keys: string[], order: Order | undefined): string[] {
  if (!order) return keys;
  const rank = (key: string): number => order.ranks.get(key) ?? order.ranks.size;
  return keys.toSorted((a, b) => rank(a) - rank(b));
}

const MEASURED_ROWS = 300;
const MOST_LETTERS = { nested: 70, other: 22 };

/** In letters: enough for a column's heading, for each of its choices, and otherwise for nine cells in ten. */
export function columnWidths(source: Source, table: string, words: WorkshopWords): number[] {
  const keys = keysOf(source.reading.data[table]).slice(0, MEASURED_ROWS);
  return source.system.format.sheets![table]!.columns.map((column) => {
    const lengths = keys
      .map((key) => shownText(source, table, key, column, words).length)
      .filter(Boolean)
      .sort((a, b) => a - b);
    const most = MOST_LETTERS[column.kind === 'nested' ? 'nested' : 'other'];
    const longest = column.kind === 'choice' ? lengths.at(-1) : lengths[Math.floor(lengths.length * 0.9)];
    const usual = column.field === 'name' ? most : Math.min(most, (longest ?? 0) + 2);
    return Math.max(usual, words.read(column.name).length + 1);
  });
}
