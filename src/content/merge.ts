import { isData, type Data } from './source.ts';

/** Marks where an entry was, so that two house rules may both remove it. */
const REMOVED = Symbol('removed');

export function isWording(value: unknown): boolean {
  const parts = isData(value) ? Object.entries(value) : [];
  return parts.length > 0 && parts.every(([key, part]) => (key === 'en' || key === 'fr') && !isData(part));
}

/**
 * An entry added to a shipped pack may have an id that a user's pack had already taken. It lists under this key
 * what only a new entry would give, and an entry that gives all of that takes its place.
 */
const YIELDS_TO = 'yieldsTo';

function isMark(key: string, value: unknown): boolean {
  return key === YIELDS_TO && Array.isArray(value);
}

function yields({ [YIELDS_TO]: keys }: Data, over: Data): boolean {
  return Array.isArray(keys) && keys.every((key) => over[String(key)] !== undefined);
}

/** Maps merge key by key, and anything else replaces. `null` removes what is under it; a name replaces whole. */
function overlay(under: unknown, over: unknown): unknown {
  if (over === null && under !== undefined) return REMOVED;
  if (!isData(under) || !isData(over) || (isWording(under) && isWording(over))) return over;
  if (yields(under, over)) return over;
  const both = new Map(Object.entries(under));
  for (const [key, value] of Object.entries(over)) both.set(key, overlay(both.get(key), value));
  return Object.fromEntries(both);
}

/** An empty cell is `undefined`. A map of nothing but empty cells, such as a look, goes with them. */
function withoutRemoved(value: unknown, isLast: boolean): unknown {
  if (!isData(value)) return value;
  const kept = Object.entries(value).flatMap(([key, part]) => {
    const isBlank = part === undefined || (isData(part) && isAllBlank(part));
    const isSpent = isLast && isMark(key, part);
    return part === REMOVED || isBlank || isSpent ? [] : [[key, withoutRemoved(part, isLast)] as const];
  });
  return Object.fromEntries(kept);
}

function isAllBlank(data: Data): boolean {
  const parts = Object.values(data);
  return parts.length > 0 && parts.every((part) => part === undefined);
}

/** Each laid over those before it. The maps in the result are all new. */
export function mergeData(layers: readonly Data[]): Data {
  return withoutRemoved(layers.reduce<unknown>(overlay, {}), true) as Data;
}

/** The same, for more to be laid over: its entries still say what they yield to. */
export function mergeUnderlay(layers: readonly Data[]): Data {
  return withoutRemoved(layers.reduce<unknown>(overlay, {}), false) as Data;
}

/** The least that, laid over `before`, gives `after`. */
export function changesBetween(before: Data, after: Data): Data {
  const changes: Data = {};
  for (const key of new Set([...Object.keys(after), ...Object.keys(before)])) {
    const [old, now] = [before, after].map((data) => (Object.hasOwn(data, key) ? data[key] : undefined));
    if (JSON.stringify(old) === JSON.stringify(now) || isMark(key, old)) continue;
    const change = isData(old) && isData(now) && !isWording(now) ? changesBetween(old, now) : (now ?? null);
    if (!isData(change) || !isData(old) || Object.keys(change).length > 0) changes[key] = change;
  }
  // Changes that would take an entry's place must say all of it.
  return yields(before, changes) ? after : changes;
}
