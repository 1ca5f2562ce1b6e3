import type { Problem } from '../text/problem.ts';
import { MOST_PROBLEMS } from './limits.ts';
import { mergeData } from './merge.ts';
import { complaint } from './messages.ts';
import type { Pack, PackFormat } from './pack.ts';
import { isData, pathName, placeIn, type Data, type Path, type Source } from './source.ts';
import { findingsOf, parsedBy, type Finding, type Report } from './validate.ts';

/** A table's entry, such as `cards.201`. */
const entryOf = (path: Path): string => pathName(path.slice(0, 2));

function valueAt(data: unknown, path: Path): unknown {
  return path.reduce(
    (value, key) =>
      typeof value === 'object' && value !== null ? (Reflect.get(value, key) as unknown) : undefined,
    data,
  );
}

/** Every number and word in a value: all the keys that it might refer to. */
function wordsIn(value: unknown): string[] {
  if (typeof value === 'object') return Object.values(value ?? {}).flatMap(wordsIn);
  return typeof value === 'string' || typeof value === 'number' ? [String(value)] : [];
}

function checkWhole<P extends Pack>(format: PackFormat<P>, pack: P, report: Report): void {
  for (const [key, { sides }] of Object.entries(pack.scenarios)) {
    for (const [index, { id }] of sides.entries()) {
      const repeated = sides.findIndex((side) => side.id === id) < index;
      if (repeated) report(['scenarios', key, 'sides', index, 'id'], complaint('idTwice', { id }));
    }
  }
  format.check(pack, report);
}

function remove(data: Data, path: Path): void {
  const keys = path.slice(0, path.findLastIndex((key) => typeof key === 'string') + 1);
  const holder = valueAt(data, keys.slice(0, -1));
  if (isData(holder)) Reflect.deleteProperty(holder, keys.at(-1)!);
}

/** What is left of a pack without its bad values; or, where those cannot be done without, their whole entries. */
function soundPart<P extends Pack>(format: PackFormat<P>, data: Data, found: Finding[]): P | undefined {
  const rest = structuredClone(data);
  let findings = found;
  for (const depth of [Infinity, 2]) {
    for (const { path } of findings) remove(rest, path.slice(0, depth));
    const parsed = parsedBy(format.schema, rest);
    if ('value' in parsed) return parsed.value;
    findings = parsed.findings;
  }
  return undefined;
}

/** Whether a finding may only follow from a slip that is already reported, in the entries that are `damaged`. */
function echoTest(data: Data, pack: Pack, damaged: ReadonlySet<string>): (finding: Finding) => boolean {
  const paths = [...damaged].map((entry) => entry.split('.'));
  const lost = paths.filter((path) => valueAt(pack, path) === undefined).map(([, key]) => key);
  const named = new Set(paths.flatMap((path) => wordsIn(valueAt(data, path))));
  return ({ path, message }) => {
    const value = valueAt(data, path);
    const words = wordsIn(value);
    if (words.some((word) => lost.includes(word))) return true;
    // A name that leads nowhere is wrong whatever else is.
    if (typeof value !== 'object' && words.some((word) => message.en.includes(word))) return false;
    const isAboutEntry = path.length === 2;
    if (isAboutEntry && paths.some(([table]) => table !== path[0]) && named.has(String(path[1]))) return true;
    return damaged.has(entryOf(path));
  };
}

export interface Lenient<P extends Pack> {
  /** All of the pack that fits its schema, if that still makes a pack. */
  pack: P | undefined;
  /** Whether nothing had to be left out of it. */
  isWhole: boolean;
  flaws: Finding[];
}

/**
 * Finds the schema's problems and, in the same go, those between the entries that are sound.
 * `misread` are the paths of values that were already refused, and left out.
 */
export function readLeniently<P extends Pack>(
  format: PackFormat<P>,
  data: Data,
  misread: readonly string[] = [],
): Lenient<P> {
  const parsed = parsedBy(format.schema, data);
  const isWhole = 'value' in parsed;
  const unfit = isWhole ? [] : parsed.findings;
  const pack = isWhole
    ? parsed.value
    : unfit.length < MOST_PROBLEMS
      ? soundPart(format, data, unfit)
      : undefined;
  const flaws = unfit.filter(({ path }) => !misread.includes(pathName(path)));
  if (!pack) return { pack, isWhole, flaws };
  const damaged = [...unfit.map(({ path }) => path), ...misread.map((path) => path.split('.'))].map(entryOf);
  const isEcho = echoTest(data, pack, new Set(damaged));
  const between = findingsOf((report) => checkWhole(format, pack, report));
  return {
    pack,
    isWhole,
    flaws: [...flaws, ...between.filter((one) => damaged.length === 0 || !isEcho(one))],
  };
}

/** Every problem of some sources at once, each with its place. The pack is absent unless it fits its schema. */
export function examinePack<P extends Pack>(
  format: PackFormat<P>,
  sources: readonly Source[],
  data: Data = mergeData(sources.map((source) => source.data)),
): { pack: P | undefined; problems: Problem[] } {
  const met = sources.flatMap((source) => source.problems ?? []);
  if (met.length >= MOST_PROBLEMS) return { pack: undefined, problems: met.slice(0, MOST_PROBLEMS) };
  const { pack, isWhole, flaws } = readLeniently(
    format,
    data,
    met.flatMap(({ place }) => place.path ?? []),
  );
  const placed = flaws.map(({ path, message }) => ({ place: placeIn(sources, path), message }));
  return { pack: isWhole ? pack : undefined, problems: [...met, ...placed].slice(0, MOST_PROBLEMS) };
}
