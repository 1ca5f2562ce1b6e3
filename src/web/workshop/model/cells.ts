import type { Settings } from '../../../content/settings.ts';
import { appliesTo, withCell } from '../../../content/sheets/cells.ts';
import { ID_COLUMN } from '../../../content/sheets/columns.ts';
import type { Column } from '../../../content/sheets/sheet.ts';
import type { Data } from '../../../content/source.ts';
import type { Ticks } from '../../../contract/editing.ts';
import type { Language } from '../../../text/language.ts';
import { valueAt, withValue } from './changes.ts';

/** One value may stand for a list of one. */
export function listIn(value: unknown): unknown[] {
  return Array.isArray(value) ? value : value === undefined || value === null ? [] : [value];
}

export function wordIn(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

/** What a cell that follows a setting comes to while it is empty. */
export function followedText({ follows }: Column, entry: Data, settings: Settings): string {
  if (!follows) return '';
  const own = follows.alone !== undefined && (entry.figures ?? 1) === 1 ? entry[follows.alone] : undefined;
  return wordIn(own ?? settings[follows.setting]);
}

/** A card is named by its number. */
export function referenceTo(key: string): string | number {
  return /^\d+$/.test(key) ? Number(key) : key;
}

/** What some typing means in a column. What cannot be read is kept as typed, for the pack's check to point at. */
export function typedValue(
  column: Column,
  entry: Data,
  text: string,
  data: Data,
  language: Language,
): unknown {
  const sheet = { name: column.name, key: ID_COLUMN, columns: [column] };
  const read = withCell(sheet, entry, column, text, data, language);
  if ('entry' in read) return valueAt(read.entry, column.field.split('.'));
  if (column.kind === 'references') return text.split(/[,;]/).map((name) => referenceTo(name.trim()));
  return text.trim() === '' ? undefined : referenceTo(text.trim());
}

/** An entry with one value changed, less the values that no longer belong, such as a gold card's icons. */
export function withField(
  columns: readonly (Column | Ticks)[],
  entry: Data,
  field: string,
  value: unknown,
): Data {
  const next = withValue(entry, field.split('.'), value) as Data;
  const isChoice = columns.some(
    (column) =>
      column.field === field && column.kind === 'choice' && Object.hasOwn(column.choices, wordIn(value)),
  );
  if (!isChoice) return next;
  return columns
    .filter((column) => column.only?.field === field && !appliesTo(column, next, columns))
    .reduce((kept, { field: gone }) => withValue(kept, gone.split('.').slice(0, 1), undefined) as Data, next);
}
