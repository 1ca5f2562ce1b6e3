import { z } from 'zod';
import { SAVE_FORMAT } from '../engine/record.ts';
import type { Text } from '../text/language.ts';
import { InputError } from '../text/problem.ts';
import { nearestName, withSuggestion } from '../text/suggest.ts';
import type { Files } from './files.ts';
import { PACK_FORMAT } from './limits.ts';
import { mergeUnderlay, mergeData } from './merge.ts';
import { complaint } from './messages.ts';
import { withRepeatsNoted } from './repeats.ts';
import type * as SheetReader from './sheets/read.ts';
import { respelled } from './sheets/respell.ts';
import type { Grid, Sheets } from './sheets/sheet.ts';
import { placeIn, readYaml, type Data, type Path, type Source } from './source.ts';
import { allOrProblems, validate } from './validate.ts';
import { idSchema, textSchema, whole } from './values.ts';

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
  /** It is only a spreadsheet of entries, taken to extend its system's own pack. */
  isBare?: boolean;
  /** It is a system's own pack. */
  isShipped?: boolean;
  /** The id that names it, if it is a shipped version of its system's game. */
  versionId?: string | undefined;
}

export function sourcesIn(layers: readonly Layer[]): Source[] {
  return layers.flatMap((layer) => layer.sources);
}

/** All that some layers say, merged but not checked. */
export function dataOf(layers: readonly Layer[]): Data {
  return mergeData(sourcesIn(layers).map((source) => source.data));
}

/** The same, for a project to be laid over or compared with. */
export function underlayOf(layers: readonly Layer[]): Data {
  return mergeUnderlay(sourcesIn(layers).map((source) => source.data));
}

export const headSchema = z.object({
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

/** The tables of the systems that a spreadsheet may be for. */
export interface SheetFinder {
  systems: readonly string[];
  sheetsOf(system: string): Promise<Sheets>;
}

interface Shelf extends SheetFinder {
  files: Files;
}

/** A pack's first file: what it says of itself, and its worksheets if it is a spreadsheet. */
interface Opened {
  source: Source;
  grids?: Grid[];
  isBare?: boolean;
}

const NO_SHEETS: SheetFinder = { systems: [], sheetsOf: () => Promise.resolve({}) };

/** Loaded on demand, since most packs have no spreadsheet. */
const sheetReader = (): Promise<typeof SheetReader> => import('./sheets/read.ts');

function isSpreadsheet(path: string): boolean {
  return /\.(csv|tsv|tab|txt|xls[xm]?|ods|numbers)$/i.test(path);
}

/** Reads a file that another names, so that a missing one is reported where it is named. */
function readNamed(files: Files, path: string, from: Source, at: Path): Promise<Uint8Array | string> {
  return files.read(path).catch((error: unknown) => {
    if (!(error instanceof InputError)) throw error;
    const { message } = error.problems[0]!;
    const typed = from.data[String(at[0])];
    const shipped = typeof typed === 'string' && !/[./]/.test(typed) ? [...files.shipped.keys()] : [];
    throw InputError.of(withSuggestion(message, String(typed), shipped), placeIn([from], at));
  });
}

/** For the reading of a house rule that a layer offers: a missing one is reported where it is offered. */
export function whereOffered({ sources }: Layer, index: number): (error: unknown) => never {
  return (error) => {
    const [problem] = error instanceof InputError ? error.problems : [];
    if (!problem || problem.place.file !== undefined) throw error;
    throw InputError.of(problem.message, placeIn(sources.slice(0, 1), ['houseRules', index]));
  };
}

/** A spreadsheet that does not say what it is extends the system whose columns it has most of. */
async function open(shelf: Shelf, file: string, contents: Uint8Array | string): Promise<Opened> {
  if (!isSpreadsheet(file)) return { source: readYaml(file, contents) };
  const { readGrids, packSheetOf, bestFit } = await sheetReader();
  const candidates = shelf.systems.map((id) => () => shelf.sheetsOf(id));
  const grids = await readGrids(file, contents, candidates);
  const source = packSheetOf(file, grids);
  if (source) return { source, grids };
  const data = { extends: shelf.systems[await bestFit(candidates, grids)] };
  return { source: { file, data, locate: () => ({ place: { file }, depth: 0 }) }, grids, isBare: true };
}

/** A heading whose entries are all commented out changes nothing; as a `null` it would remove the whole table. */
function withoutEmptyHeadings(source: Source): Source {
  return {
    ...source,
    data: Object.fromEntries(Object.entries(source.data).filter(([, value]) => value !== null)),
  };
}

/** A pack's own sources: its YAML, then its spreadsheets, which may name what the YAML and the packs below hold. */
async function sourcesOf(
  shelf: Shelf,
  { source, grids }: Opened,
  include: readonly string[],
  system: string,
  below: readonly Layer[],
): Promise<Source[]> {
  const data = Object.fromEntries(Object.entries(source.data).filter(([key]) => !HEAD_KEYS.includes(key)));
  const included = await allOrProblems(
    include.map(async (name, index): Promise<Source | [string, Grid[]]> => {
      const path = shelf.files.resolve(name, source.file);
      const contents = await readNamed(shelf.files, path, source, ['include', index]);
      if (!isSpreadsheet(path)) return readYaml(path, contents);
      const { readGrids } = await sheetReader();
      return [path, await readGrids(path, contents, [() => shelf.sheetsOf(system)])];
    }),
  );
  const sheets = shelf.systems.includes(system) ? await shelf.sheetsOf(system) : {};
  const written = [{ ...source, data }, ...included.flatMap((one) => (Array.isArray(one) ? [] : [one]))].map(
    (one) => respelled(withoutEmptyHeadings(one), sheets),
  );
  const spreadsheets = new Map([
    ...(grids ? [[source.file, grids] as const] : []),
    ...included.filter((one) => Array.isArray(one)),
  ]);
  if (spreadsheets.size === 0) return withRepeatsNoted(written);
  const known = mergeData([...sourcesIn(below), ...written].map((one) => one.data));
  const { sheetSources } = await sheetReader();
  return withRepeatsNoted([...written, ...sheetSources(sheets, known, spreadsheets)]);
}

async function layersFrom(shelf: Shelf, opened: Opened, above: readonly string[]): Promise<Layer[]> {
  const { files } = shelf;
  const { source, isBare = false } = opened;
  const { file } = source;
  const refuse = (key: string, message: Text): InputError => InputError.of(message, placeIn([source], [key]));
  if (source.data.format === SAVE_FORMAT) throw InputError.of(complaint('isASave'), { file });
  const head = validate(headSchema, source.data, (path) => placeIn([source], path));
  if (head.format > PACK_FORMAT) {
    throw refuse('format', complaint('laterFormat', { found: head.format, known: PACK_FORMAT }));
  }

  let below: Layer[] = [];
  if (head.extends !== undefined) {
    const base =
      files.shipped.get(head.extends) ??
      files.shipped.get(head.extends.toLowerCase()) ??
      files.resolve(head.extends, file);
    if (base === file || above.includes(base)) throw refuse('extends', complaint('circular', { file: base }));
    const contents = await readNamed(files, base, source, ['extends']);
    below = await layersFrom(shelf, await open(shelf, base, contents), [...above, file]);
  }
  const system = below[0]?.system ?? head.system;
  if (system === undefined) {
    const key = nearestName('extends', Object.keys(source.data));
    if (key === undefined) throw refuse('extends', complaint('noSystem'));
    throw refuse(key, withSuggestion(complaint('unknownKey', { key }), key, ['extends']));
  }
  if (head.system !== undefined && head.system !== system) {
    throw refuse('system', complaint('otherSystem', { found: head.system, expected: system }));
  }

  const sources = await sourcesOf(shelf, opened, head.include, system, below);
  const fileName = file.split(/[/\\]/).at(-1)!;
  const name = head.name ?? { en: fileName, fr: fileName };
  const isShipped = files.shipped.get(system) === file;
  const [versionId] =
    [...files.shipped].find(([id, path]) => path === file && id.startsWith(`${system}-`)) ?? [];
  const houseRules = head.houseRules.map((name) => files.resolve(name, file));
  return [
    ...below,
    { file, system, name, summary: head.summary, sources, houseRules, isBare, isShipped, versionId },
  ];
}

/** Reads a pack (a shipped id, a folder or a file) with all that it extends and includes. */
export async function readLayers(files: Files, reference: string, finder = NO_SHEETS): Promise<Layer[]> {
  const shelf = { ...finder, files };
  const path = files.shipped.get(reference) ?? files.resolve(reference);
  return layersFrom(shelf, await open(shelf, path, await files.read(path)), []);
}
