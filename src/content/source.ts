import { isAlias, isMap, isNode, isScalar, isSeq, type Node, type YAMLMap } from 'yaml';
import { inEveryLanguage } from '../text/language.ts';
import { describePlace, InputError, type Place, type Problem } from '../text/problem.ts';
import { decodeText } from './decode.ts';
import { LIMITS, megabytes, MOST_PROBLEMS } from './limits.ts';
import { complaint } from './messages.ts';
import { parseYaml } from './parse.ts';

export type Path = readonly PropertyKey[];
export type Data = Record<string, unknown>;

/** The data of one file, and the way back from a value to its line. */
export interface Source {
  file: string;
  data: Data;
  /** What was wrong with it, but did not stop the rest from being read. */
  problems?: Problem[];
  /** What was left unread on purpose. */
  warnings?: Problem[];
  /** The place of the deepest part of the path that the file holds, and how deep that is. */
  locate(path: Path): { place: Place; depth: number };
}

export function isData(value: unknown): value is Data {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function pathName(path: Path): string {
  const parts = path.map((part) => (typeof part === 'number' ? `[${part + 1}]` : `.${String(part)}`));
  return parts.join('').replace(/^\./, '');
}

function keyName(key: unknown): string {
  return String(isScalar(key) ? key.value : key);
}

/** Follows a path down a document, returning the key or item at each level that it reaches. */
function trail(root: unknown, path: Path): Node[] {
  const nodes: Node[] = [];
  let node = root;
  for (const part of path) {
    const pair = isMap(node) ? node.items.find(({ key }) => keyName(key) === String(part)) : undefined;
    const mark: unknown = isSeq(node) ? node.items[Number(part)] : pair?.key;
    if (!isNode(mark)) break;
    nodes.push(mark);
    node = pair ? pair.value : mark;
  }
  return nodes;
}

/** Finds repeated keys in one pass (the library's own test is quadratic), and refuses what is past the limits. */
function inspect(root: unknown, placeOf: (node: unknown) => Place): Problem[] {
  const problems: Problem[] = [];
  const anchors = new Set<string>();
  const visit = (node: unknown, depth: number): void => {
    if (depth > LIMITS.nesting)
      throw InputError.of(complaint('tooDeep', { most: LIMITS.nesting }), placeOf(node));
    if (isAlias(node) && !anchors.has(node.source)) {
      throw InputError.of(complaint('noAnchor', { name: node.source }), placeOf(node));
    }
    // JSON would turn `.inf` and `.nan` into null, which removes an entry.
    if (isScalar(node) && typeof node.value === 'number' && !Number.isFinite(node.value))
      node.value = node.source;
    if (isSeq(node)) for (const item of node.items) visit(item, depth + 1);
    if (isMap(node)) visitMap(node, depth);
    // Only now, so that an alias inside its own anchor is refused.
    if (isNode(node) && node.anchor) anchors.add(node.anchor);
  };
  const visitMap = (node: YAMLMap, depth: number): void => {
    const seen = new Map<string, unknown>();
    for (const { key, value } of node.items) {
      visit(key, depth + 1);
      const name = keyName(key);
      // Schemas skip this key in silence.
      if (name === '__proto__') throw InputError.of(complaint('unknownKey', { key: name }), placeOf(key));
      if (seen.has(name) && problems.length < MOST_PROBLEMS) {
        const first = inEveryLanguage((language) => describePlace(placeOf(seen.get(name)), language));
        problems.push({ place: placeOf(key), message: complaint('keyTwice', { key: name, first }) });
      } else seen.set(name, key);
      visit(value, depth + 1);
    }
  };
  visit(root, 0);
  return problems;
}

/** Word processors and French keyboards type no-break spaces, which YAML does not take for indentation or after a key. */
function withPlainSpaces(text: string): string {
  return text.replace(/^[ \u00a0\u202f-]*(?:[\w-]+[ \u00a0\u202f]?:[\u00a0\u202f]?)?/gm, (start) =>
    start.replace(/[\u00a0\u202f]/g, ' '),
  );
}

export function refuseIfTooLarge(file: string, contents: Uint8Array | string): void {
  if (contents.length > LIMITS.packBytes) {
    throw InputError.of(complaint('tooLarge', { megabytes: megabytes(LIMITS.packBytes) }), { file });
  }
}

/** `relocate` is for lines that are not a file's own, such as a worksheet's. */
export function readYaml(
  file: string,
  contents: Uint8Array | string,
  relocate = (place: Place): Place => place,
): Source {
  refuseIfTooLarge(file, contents);
  const text = withPlainSpaces(decodeText(contents));
  const { document, placeAt } = parseYaml(text, (line, column) => relocate({ file, line, column }));
  const placeOf = (node: unknown): Place => placeAt((isNode(node) && node.range?.[0]) || 0);

  const problems = inspect(document.contents, placeOf);

  let data: unknown;
  try {
    // Through JSON, so that no two values share an object.
    data = JSON.parse(JSON.stringify(document.toJS({ maxAliasCount: LIMITS.aliases + 1 })));
  } catch (error) {
    if (error instanceof ReferenceError) {
      throw InputError.of(complaint('tooManyAliases', { most: LIMITS.aliases }), { file });
    }
    const cause = error instanceof Error ? error.message.split('\n')[0]! : String(error);
    throw InputError.of(complaint('badYaml', { cause }), { file });
  }
  if (!isData(data)) throw InputError.of(complaint('notAPack'), placeAt(0));

  return {
    file,
    data,
    problems,
    locate(path) {
      const nodes = trail(document.contents, path);
      return { place: placeOf(nodes.at(-1)), depth: nodes.length };
    },
  };
}

/** Data with no lines to point at: a save, or settings from a form. */
export function plainSource(file: string, data: Data, within: Path = []): Source {
  return {
    file,
    data,
    locate(path) {
      let depth = 0;
      for (let value: unknown = data; depth < path.length; depth++) {
        if (typeof value !== 'object' || value === null || !Object.hasOwn(value, path[depth]!)) break;
        value = Reflect.get(value, path[depth]!);
      }
      return { place: { file, path: pathName([...within, ...path]) }, depth };
    },
  };
}

/** Where a value of merged sources was written: in the last file that says most about it. */
export function placeIn(sources: readonly Source[], path: Path): Place {
  const found = sources.map((source) => source.locate(path));
  const { place } = found.reduce((best, next) => (next.depth >= best.depth ? next : best));
  return path.length > 0 ? { path: pathName(path), ...place } : place;
}
