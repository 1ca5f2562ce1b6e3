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

/** Whether an entry has this column at all: a gold card has no icons. */
export function appliesTo({ only }: Column, entry: Data): boolean {
  if (!only) return true;
  const value = valueIn(entry, only);
  return typeof value === 'string' && only.is.some((one) => one.toLowerCase() === value.toLowerCase());
}
