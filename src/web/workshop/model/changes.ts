import { changesBetween, mergeData } from '../../../content/merge.ts';
import { isData, type Data, type Path } from '../../../content/source.ts';
import type { Change } from '../../../contract/editing.ts';

export function valueAt(data: unknown, path: Path): unknown {
  return path.reduce<unknown>(
    (value, key) =>
      typeof value === 'object' && value !== null && Object.hasOwn(value, key)
        ? Reflect.get(value, key)
        : undefined,
    data,
  );
}

/** Equal as data, whatever the order of keys. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, index) => same(item, b[index]));
  if (!isData(a) || !isData(b)) return false;
  return keysOf(a, b).every((key) => same(valueAt(a, [key]), valueAt(b, [key])));
}

export function keysOf(...values: unknown[]): string[] {
  return [...new Set(values.flatMap((value) => (isData(value) ? Object.keys(value) : [])))];
}

export function startsWith(path: Path, start: Path): boolean {
  return start.every((key, index) => String(path[index]) === String(key));
}

/** A copy with a value written at a path, or removed. What it does not touch is shared. */
export function withValue(data: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const under = valueAt(data, [key]);
  if (under === undefined && value === undefined) return data;
  const part = withValue(under, rest, value);
  if (typeof key === 'number' && !isData(data)) {
    const list: unknown[] = Array.isArray(data) ? data : [];
    return part === undefined ? list.toSpliced(key, 1) : list.toSpliced(key, 1, part);
  }
  const copy: Data = { ...(isData(data) ? data : {}), [key]: part };
  if (part === undefined) Reflect.deleteProperty(copy, key);
  return copy;
}

/** A project laid over the pack that it extends. A heading with nothing under it changes nothing. */
export function laidOver(base: Data, own: Data): Data {
  return mergeData([base, Object.fromEntries(Object.entries(own).filter(([, value]) => value !== null))]);
}

/** A project's own data after changes to the whole pack. It keeps only what differs from the base. */
export function changed(base: Data, own: Data, changes: readonly Change[]): Data {
  const whole = laidOver(base, own);
  const next = { ...own };
  const entries = new Map<string, Map<string, unknown>>();
  for (const { path, value } of changes) {
    const [table, key] = path.map(String) as [string, string?];
    const plain: unknown = value === undefined ? undefined : JSON.parse(JSON.stringify(value));
    if (key === undefined) {
      next[table] = plain;
      continue;
    }
    const touched = entries.get(table) ?? new Map<string, unknown>();
    const entry = touched.has(key) ? touched.get(key) : valueAt(whole, [table, key]);
    entries.set(table, touched.set(key, withValue(entry, path.slice(2), plain)));
  }
  for (const [table, touched] of entries) {
    const kept = new Map(Object.entries(isData(own[table]) ? own[table] : {}));
    for (const [key, entry] of touched)
      kept.set(key, changesBetween({ entry: valueAt(base, [table, key]) }, { entry }).entry);
    next[table] = withoutGaps(Object.fromEntries(kept));
  }
  return withoutGaps(next) ?? {};
}

function withoutGaps(data: Data): Data | undefined {
  const kept = Object.entries(data).filter(([, value]) => value !== undefined);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}
