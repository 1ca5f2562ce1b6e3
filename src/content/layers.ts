import { z } from 'zod';
import type { Text } from '../text/language.ts';
import { InputError } from '../text/problem.ts';
import { withSuggestion } from '../text/suggest.ts';
import type { Files } from './files.ts';
import { complaint } from './messages.ts';
import { isData, placeIn, readYaml, type Path, type Source } from './source.ts';
import { checked, validate } from './validate.ts';
import { idSchema, textSchema, whole } from './values.ts';

export const PACK_FORMAT = 1;
const MOST_FILES = 100;

/** One pack's own files. A pack that extends others is a stack of layers, the base first. */
export interface Layer {
  file: string;
  system: string;
  name: Text;
  summary: Text | undefined;
  /** Its data, less the keys that only say which files to read. */
  sources: Source[];
  /** The paths of the house rules that it offers. */
  houseRules: string[];
}

const headSchema = z.object({
  format: whole(1, Number.MAX_SAFE_INTEGER).default(PACK_FORMAT),
  system: idSchema.optional(),
  extends: z.string().optional(),
  include: z.array(z.string()).max(MOST_FILES).default([]),
  houseRules: z.array(z.string()).max(MOST_FILES).default([]),
  name: textSchema.optional(),
  summary: textSchema.optional(),
});

/** The keys of a pack's first file that never reach its system's schema. */
export const HEAD_KEYS: readonly string[] = ['format', 'extends', 'include', 'houseRules', 'summary'];

/** Reads a file that another names, so that a missing one is reported where it is named. */
async function readNamed(files: Files, path: string, from: Source, at: Path): Promise<Source> {
  const contents = await files.read(path).catch((error: unknown) => {
    if (!(error instanceof InputError)) throw error;
    const { message } = error.problems[0]!;
    const typed = from.data[String(at[0])];
    const shipped = typeof typed === 'string' && !/[./]/.test(typed) ? [...files.shipped.keys()] : [];
    throw InputError.of(withSuggestion(message, String(typed), shipped), placeIn([from], at));
  });
  return readYaml(path, contents);
}

/** A heading whose entries are all commented out changes nothing; as a `null` it would remove the whole table. */
function withoutEmptyHeadings(source: Source): Source {
  return {
    ...source,
    data: Object.fromEntries(Object.entries(source.data).filter(([, value]) => value !== null)),
  };
}

/** Within one pack, an entry in two files is a slip and not an override. */
function refuseRepeats(sources: readonly Source[]): void {
  const owners = new Map<string, Source>();
  for (const source of sources) {
    checked(
      (path) => placeIn([source], path),
      (report) => {
        for (const [table, entries] of Object.entries(source.data)) {
          for (const path of isData(entries) ? Object.keys(entries).map((key) => [table, key]) : [[table]]) {
            const owner = owners.get(path.join('.'));
            const first = owner && placeIn([owner], path);
            if (first)
              report(
                path,
                complaint('keyTwice', { key: path.at(-1)!, first: `${first.file}:${first.line}` }),
              );
            else owners.set(path.join('.'), source);
          }
        }
      },
    );
  }
}

async function layersFrom(files: Files, source: Source, above: readonly string[]): Promise<Layer[]> {
  const { file } = source;
  const refuse = (key: string, message: Text): InputError => InputError.of(message, placeIn([source], [key]));
  const head = validate(headSchema, source.data, (path) => placeIn([source], path));
  if (head.format > PACK_FORMAT) {
    throw refuse('format', complaint('laterFormat', { found: head.format, known: PACK_FORMAT }));
  }

  let below: Layer[] = [];
  if (head.extends !== undefined) {
    const base = files.shipped.get(head.extends) ?? files.resolve(head.extends, file);
    if (base === file || above.includes(base)) throw refuse('extends', complaint('circular', { file: base }));
    below = await layersFrom(files, await readNamed(files, base, source, ['extends']), [...above, file]);
  }
  const system = below[0]?.system ?? head.system;
  if (system === undefined) throw refuse('extends', complaint('noSystem'));
  if (head.system !== undefined && head.system !== system) {
    throw refuse('system', complaint('otherSystem', { found: head.system, expected: system }));
  }

  const included = await Promise.all(
    head.include.map((name, index) =>
      readNamed(files, files.resolve(name, file), source, ['include', index]),
    ),
  );
  const data = Object.fromEntries(Object.entries(source.data).filter(([key]) => !HEAD_KEYS.includes(key)));
  const sources = [{ ...source, data }, ...included].map(withoutEmptyHeadings);
  refuseRepeats(sources);
  const fileName = file.split(/[/\\]/).at(-1)!;
  const name = head.name ?? { en: fileName, fr: fileName };
  const houseRules = head.houseRules.map((name) => files.resolve(name, file));
  return [...below, { file, system, name, summary: head.summary, sources, houseRules }];
}

/** Reads a pack (a shipped id, a folder or a file) with all that it extends and includes. */
export async function readLayers(files: Files, reference: string): Promise<Layer[]> {
  const path = files.shipped.get(reference) ?? files.resolve(reference);
  return layersFrom(files, readYaml(path, await files.read(path)), []);
}
