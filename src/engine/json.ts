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

/** Values nearly always agree, so this asks only that, and builds no path. */
function alike(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isBranch(a) || !isBranch(b) || Array.isArray(a) !== Array.isArray(b)) return false;
  if (Array.isArray(a) && Array.isArray(b) && a.length === b.length) {
    for (let index = 0; index < a.length; index++) if (!alike(a[index], b[index])) return false;
    return true;
  }
  for (const key of Object.keys(a)) if (!alike(a[key], own(b, key))) return false;
  return Object.keys(b).every((key) => b[key] === undefined || Object.hasOwn(a, key));
}

/** Where two values first differ, and how. The order of keys does not count, nor does a key with no value. */
export function difference(a: unknown, b: unknown, path = 'value'): string | undefined {
  if (a === b) return undefined;
  if (!isBranch(a) || !isBranch(b) || Array.isArray(a) !== Array.isArray(b)) {
    return `${path} is ${quote(a)} in one and ${quote(b)} in the other`;
  }
  for (const key of new Set([...Object.keys(a), ...Object.keys(b)])) {
    const [left, right] = [own(a, key), own(b, key)];
    if (!alike(left, right)) return difference(left, right, `${path}.${key}`);
  }
  return undefined;
}

function throughJson(value: unknown): unknown {
  const text = JSON.stringify(value) as string | undefined;
  return text === undefined ? undefined : JSON.parse(text);
}

function copyOf(value: unknown): unknown {
  if (typeof value === 'string' || typeof value === 'boolean' || value === null) return value;
  // Adding zero turns −0 into 0, as JSON does.
  if (typeof value === 'number') return Number.isFinite(value) ? value + 0 : null;
  if (Array.isArray(value)) {
    const items: unknown[] = [];
    for (let index = 0; index < value.length; index++) items.push(copyOf(value[index]) ?? null);
    return items;
  }
  if (!isBranch(value) || Object.getPrototypeOf(value) !== Object.prototype) return throughJson(value);
  const branch: Record<string, unknown> = {};
  for (const key in value) {
    if (key === '__proto__') return throughJson(value);
    const part = copyOf(value[key]);
    if (part !== undefined) branch[key] = part;
  }
  return branch;
}

/** A deep copy that holds only what a save would. It is several times quicker than a trip through JSON. */
export function copy<Value>(value: Value): Value {
  return copyOf(value) as Value;
}

/** A copy of a value that a save would give back as it is, or else `undefined`. */
export function faithfulCopy(value: unknown): unknown {
  try {
    const copied = throughJson(value);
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
