const LONGEST_QUOTE = 120;

function quote(value: unknown): string {
  const text = typeof value === 'object' || typeof value === 'string' ? JSON.stringify(value) : undefined;
  const shown = text ?? String(value);
  return shown.length > LONGEST_QUOTE ? `${shown.slice(0, LONGEST_QUOTE)}…` : shown;
}

function isBranch(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function own(branch: Record<string, unknown>, key: string): unknown {
  return Object.hasOwn(branch, key) ? branch[key] : undefined;
}

/** Where two values first differ, and how. The order of keys does not count, nor does a key with no value. */
export function difference(a: unknown, b: unknown, path = 'value'): string | undefined {
  if (a === b) return undefined;
  if (!isBranch(a) || !isBranch(b) || Array.isArray(a) !== Array.isArray(b)) {
    return `${path} is ${quote(a)} in one and ${quote(b)} in the other`;
  }
  for (const key of new Set([...Object.keys(a), ...Object.keys(b)])) {
    const [left, right] = [own(a, key), own(b, key)];
    const found = left === right ? undefined : difference(left, right, `${path}.${key}`);
    if (found) return found;
  }
  return undefined;
}

/** A copy of a value that a save would give back as it is, or else `undefined`. */
export function faithfulCopy(value: unknown): unknown {
  try {
    const copied: unknown = JSON.parse(JSON.stringify(value));
    return difference(value, copied) ? undefined : copied;
  } catch {
    return undefined;
  }
}

/** What keeps a value from being a JSON tree, if anything. */
export function flawInTree(
  value: unknown,
  path: string,
  seen = new Map<object, string>(),
): string | undefined {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return undefined;
  if (Object.is(value, -0)) return `${path} is −0, which JSON loses`;
  if (Number.isFinite(value)) return undefined;
  if (!isBranch(value)) return `${path} is ${quote(value)}, which JSON loses`;
  if (seen.has(value)) return `${path} is the same object as ${seen.get(value)}`;
  seen.set(value, path);
  const isList = Array.isArray(value);
  if (!isList && Object.getPrototypeOf(value) !== Object.prototype) return `${path} is not a plain object`;
  for (const [key, part] of isList ? value.entries() : Object.entries(value)) {
    const flaw = part === undefined && !isList ? undefined : flawInTree(part, `${path}.${key}`, seen);
    if (flaw) return flaw;
  }
  return undefined;
}
