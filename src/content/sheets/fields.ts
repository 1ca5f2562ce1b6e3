import { isData, type Data } from '../source.ts';
import type { Column } from './sheet.ts';

export function valueIn(entry: Data, { field }: Pick<Column, 'field'>): unknown {
  let value: unknown = entry;
  for (const key of field.split('.')) value = isData(value) ? value[key] : undefined;
  return value ?? undefined;
}

export function setValue(entry: Data, field: string, value: unknown): void {
  const keys = field.split('.');
  let holder = entry;
  for (const key of keys.slice(0, -1)) holder = (holder[key] ??= {}) as Data;
  holder[keys.at(-1)!] = value;
}

/** Some columns side by side, of a sheet or of a form. */
export type Neighbours = readonly Pick<Column, 'field' | 'default'>[];

/** What an entry has in the column that decides on another: what is written, or else that column's default. */
export function decidingValue(only: Pick<Column, 'field'>, entry: Data, among: Neighbours): unknown {
  return valueIn(entry, only) ?? among.find(({ field }) => field === only.field)?.default;
}

/** Whether an entry has this column at all: a gold card has no icons. */
export function appliesTo({ only }: Pick<Column, 'only'>, entry: Data, among: Neighbours): boolean {
  if (!only) return true;
  const value = decidingValue(only, entry, among);
  return typeof value === 'string' && only.is.some((one) => one.toLowerCase() === value.toLowerCase());
}
