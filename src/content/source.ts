import { InputError, type Place, type Problem } from '../text/problem.ts';
import { compose } from './compose.ts';
import { crowdedStart } from './crowding.ts';
import { decodeText } from './decode.ts';
import { LIMITS, megabytes } from './limits.ts';
import { complaint } from './messages.ts';
import { parseYaml, type Parsed, type PlaceOf } from './parse.ts';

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

/** Word processors and French keyboards type no-break spaces, which YAML does not take for indentation or after a key. */
function withPlainSpaces(text: string): string {
  if (!text.includes('\u00a0') && !text.includes('\u202f')) return text;
  return text.replace(/^[ \u00a0\u202f-]*(?:[\w-]+[ \u00a0\u202f]?:[\u00a0\u202f]?)?/gm, (start) =>
    start.replace(/[\u00a0\u202f]/g, ' '),
  );
}

export function refuseIfTooLarge(file: string, contents: Uint8Array | string): void {
  if (contents.length > LIMITS.packBytes) {
    throw InputError.of(complaint('tooLarge', { megabytes: megabytes(LIMITS.packBytes) }), { file });
  }
}

/** Shorter text is parsed too quickly to be worth a look ahead. */
const LONG_TEXT = 1_000_000;

/** Whatever refuses the start of a file refuses the whole, but for a slip of syntax, which the cut may have made. */
function refuseIfCrowded(text: string, placeOf: PlaceOf): void {
  const start = text.length > LONG_TEXT ? crowdedStart(text) : undefined;
  if (start === undefined) return;
  let parsed: Parsed;
  try {
    parsed = parseYaml(start, placeOf);
  } catch (error) {
    if (error instanceof InputError) return;
    throw error;
  }
  compose(parsed);
}

/** `relocate` is for lines that are not a file's own, such as a worksheet's. */
export function readYaml(
  file: string,
  contents: Uint8Array | string,
  relocate = (place: Place): Place => place,
): Source {
  refuseIfTooLarge(file, contents);
  const text = withPlainSpaces(decodeText(contents));
  const placeOf: PlaceOf = (line, column) => relocate({ file, line, column });
  refuseIfCrowded(text, placeOf);
  const parsed = parseYaml(text, placeOf);
  const { value: data, mark: root, problems } = compose(parsed);
  const { placeAt } = parsed;
  if (!isData(data)) throw InputError.of(complaint('notAPack'), placeAt(0));

  return {
    file,
    data,
    problems,
    locate(path) {
      let [mark, depth] = [root, 0];
      for (const part of path) {
        const inner = mark.inside?.get(String(part));
        if (!inner) break;
        [mark, depth] = [inner, depth + 1];
      }
      return { place: placeAt(mark.offset), depth };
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
