import { inEveryLanguage } from '../../text/language.ts';
import { InputError, type Problem } from '../../text/problem.ts';
import { decodeText } from '../decode.ts';
import { limitProblem } from '../entry-limits.ts';
import { withRepeatsNoted } from '../repeats.ts';
import { refuseIfTooLarge, readYaml, type Path, type Source } from '../source.ts';
import { readCsv } from './csv.ts';
import { findHeader, isNote, placeOf, readHeadings, textIn, widthOf, type Header } from './headings.ts';
import { slip } from './messages.ts';
import { readCell } from './read-cell.ts';
import { addRowsUnder, patched, patchesOf, withNamesOf, type Block } from './rows.ts';
import type { Candidates, CellsRead, Entries, Grid, Sheets } from './sheet.ts';
import { folded } from './spelling.ts';

/** The worksheet that holds, as lines of YAML, all of a pack that is not a table. */
export const PACK_SHEET = { en: 'Pack', fr: 'Paquet' };

const isPackSheet = ({ sheet = '' }: Grid): boolean =>
  Object.values(PACK_SHEET).map(folded).includes(folded(sheet));

/** A file is taken for what it holds, whatever its name. `candidates` are the tables that it might be. */
export async function readGrids(
  file: string,
  contents: Uint8Array | string,
  candidates: Candidates,
): Promise<Grid[]> {
  refuseIfTooLarge(file, contents);
  const startsWith = (...bytes: number[]): boolean => bytes.every((byte, index) => contents[index] === byte);
  if (startsWith(0x50, 0x4b, 3, 4))
    return (await import('./workbook.ts')).readWorkbook(file, contents as Uint8Array);
  // Excel's format before 2007, which also wraps any workbook that has a password.
  if (startsWith(0xd0, 0xcf, 0x11, 0xe0)) throw InputError.of(slip('otherKind'), { file });
  return [await readCsv(file, decodeText(contents), candidates)];
}

/** A workbook's own account of the pack that it is, if it gives one. */
export function packSheetOf(file: string, grids: readonly Grid[]): Source | undefined {
  const grid = grids.find(isPackSheet);
  if (!grid) return undefined;
  const lines = grid.rows.map(([cell]) => (typeof cell === 'string' ? cell.replace(/[\r\n]/g, ' ') : ''));
  if (!lines.some((line) => /^(system|extends) ?:/.test(line))) return undefined;
  return readYaml(file, lines.join('\n'), ({ line = 1 }) => placeOf(grid, line - 1));
}

/** How many of the grids' headings a system knows. */
function fitOf(sheets: Sheets, grids: readonly Grid[]): number {
  return grids.reduce((sum, grid) => sum + (findHeader(Object.entries(sheets), grid)?.known ?? 0), 0);
}

/** The place of the first candidate that knows most of the headings. */
export async function bestFit(candidates: Candidates, grids: readonly Grid[]): Promise<number> {
  const perfect = grids.reduce((sum, grid) => sum + widthOf(grid), 0);
  const fits: number[] = [];
  for (const candidate of candidates) {
    fits.push(fitOf(await candidate(), grids));
    if (fits.at(-1)! >= perfect) break;
  }
  return fits.indexOf(Math.max(...fits));
}

function blockOf(grid: Grid, header: Header, pack: object): Block {
  const { table, sheet, row } = header;
  const required = sheet.columns.filter((column) => column.required);
  const needed = sheet.key.kind === 'id' ? required : [sheet.key, ...required];
  const { headings, problems, isWhole } = readHeadings(grid, header, needed);
  const block: Block = { grid, table, sheet, headings, rows: new Map(), problems, warnings: [] };
  if (isWhole) addRowsUnder(block, row, pack);
  for (const column of sheet.columns) {
    if (column.implied && !headings.some((heading) => heading.column === column))
      headings.push({ column, index: -1, written: '' });
  }
  return block;
}

function sourceOf(block: Block, patches: Entries): Source {
  const { grid, table, headings, rows, problems, warnings } = block;
  return {
    file: grid.file!,
    data: { [table]: patches },
    problems: problems.sort((one, other) => one.place.row! - other.place.row!),
    warnings,
    locate([first, key, ...rest]: Path) {
      const row = first === table ? rows.get(String(key)) : undefined;
      if (row === undefined) return { place: placeOf(grid), depth: first === table ? 1 : 0 };
      const within = `${rest.join('.')}.`;
      const heading = headings.find(
        ({ column, index }) => index >= 0 && within.startsWith(`${column.field}.`),
      );
      if (!heading) return { place: placeOf(grid, row), depth: 2 };
      return { place: placeOf(grid, row, heading.index, heading.written), depth: 2 + rest.length };
    },
  };
}

function noHeadings(file: string, sheets: Sheets): InputError {
  const [main] = Object.values(sheets);
  if (!main) return InputError.of(slip('noSheets'), { file });
  const columns = [main.key, ...main.columns.filter(({ required }) => required)];
  const headings = inEveryLanguage((language) => columns.map(({ name }) => name[language]).join(', '));
  return InputError.of(slip('noHeadings', { headings }), { file });
}

/** It reads only the column that says how many times a row counts. */
function refuseIfTooMany({ sheet, grid, headings, rows }: Block): void {
  const heading = headings.find(({ column }) => column.field === sheet.limit?.times);
  const counted = [...rows].map(([key, row]) => {
    const reading = heading && readCell(heading.column, grid.rows[row]![heading.index] ?? '', {});
    return [key, reading && 'value' in reading ? { [heading.column.field]: reading.value } : {}] as const;
  });
  const message = limitProblem(sheet, Object.fromEntries(counted));
  if (message) throw InputError.of(message, placeOf(grid));
}

/** Each file's tables, as changes to `pack`. They are read together, so that one may name another's entries. */
export function sheetSources(
  sheets: Sheets,
  pack: object,
  files: ReadonlyMap<string, readonly Grid[]>,
): Source[] {
  const blocks: Block[] = [];
  const skipped: Problem[] = [];
  for (const [file, grids] of files) {
    const before = blocks.length;
    for (const grid of grids.filter(
      ({ sheet = '', rows }) => !isNote(sheet) && rows.some((row) => row.some(textIn)),
    )) {
      const header = findHeader(Object.entries(sheets), grid);
      if (header) blocks.push(blockOf(grid, header, pack));
      else if (!isPackSheet(grid)) skipped.push({ place: placeOf(grid), message: slip('sheetSkipped') });
    }
    if (blocks.length === before && !grids.some(isPackSheet)) throw noHeadings(file, sheets);
  }
  blocks[0]?.warnings.push(...skipped);
  for (const block of blocks) if (block.sheet.limit) refuseIfTooMany(block);
  const named = withNamesOf(blocks, pack);
  return blocks.map((block) => sourceOf(block, patchesOf(block, pack, named)));
}

/** The entries in a CSV file or a workbook, each laid over the one of its key in `pack`. */
export async function readSpreadsheet(
  sheets: Sheets,
  pack: object,
  file: string,
  contents: Uint8Array | string,
): Promise<CellsRead> {
  const read: CellsRead = { tables: {}, problems: [] };
  try {
    const grids = await readGrids(file, contents, [() => Promise.resolve(sheets)]);
    const sources = withRepeatsNoted(sheetSources(sheets, pack, new Map([[file, grids]])));
    for (const { data, problems = [], warnings = [] } of sources) {
      for (const [table, patches] of Object.entries(data))
        read.tables[table] = { ...read.tables[table], ...patched(pack, table, patches as Entries) };
      read.problems.push(...problems, ...warnings);
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    read.problems.push(...error.problems);
  }
  return read;
}
