import type { Language, Text } from '../../text/language.ts';
import type { Problem } from '../../text/problem.ts';
import { MOST_PROBLEMS } from '../limits.ts';
import { mergeData } from '../merge.ts';
import { pathName, type Data } from '../source.ts';
import { mention } from '../validate.ts';
import { isNote, placeOf, textIn } from './headings.ts';
import { slip } from './messages.ts';
import { entriesIn, entryIn, idFor, keysNamed } from './names.ts';
import { readCell, type Reading } from './read-cell.ts';
import { readRow, type Heading } from './row.ts';
import type { Cell, Entries, Grid, Sheet } from './sheet.ts';

/** A grid's rows of entries, under their headings. */
export interface Block {
  grid: Grid;
  table: string;
  sheet: Sheet;
  headings: Heading[];
  /** The row of each entry, from 0, by its key. */
  rows: Map<string, number>;
  problems: Problem[];
  warnings: Problem[];
}

const BRACKETED = /^[([].*[)\]]$/;
/** `#1 Company` is a name. */
const NOTED_ROW = /^#(\s|$)/;

/** `1-5` or `1 à 5`, which tells what a column takes. */
const SPAN = /^[-+−]?\d+\s*(?:[-–]|\.\.|to|à)\s*[-+−]?\d+$/;

const isNumber = (text: string): boolean => /^[-+]?\d/.test(text) && !SPAN.test(text);

const isFilled = (cell: Cell): boolean => typeof cell !== 'string' || textIn(cell) !== '';

function nameIn({ headings }: Block, cells: readonly Cell[]): string {
  const names = headings.filter(({ column }) => column.field === 'name');
  return names.map(({ index }) => textIn(cells[index])).find(Boolean) ?? '';
}

/** A row with no id is the entry of its name, or else a new one. */
function keyByName(block: Block, cells: readonly Cell[], pack: object): string | undefined {
  const name = nameIn(block, cells);
  if (block.sheet.key.kind !== 'id' || name === '') return undefined;
  const entries = entriesIn(pack, block.table);
  const known = keysNamed(entries, name);
  if (known.length === 1) return known[0];
  const id = idFor(name, (other) => Object.hasOwn(entries, other));
  const twin = block.rows.get(id);
  if (twin === undefined || nameIn(block, block.grid.rows[twin]!) === name) return id;
  return `${id}-${block.rows.size + 1}`;
}

/** Gives a row its key: the one in it, or else `fallback`'s, or else its name's. */
export function addRow(block: Block, row: number, pack: object, fallback?: () => string | undefined): void {
  const { grid, sheet, headings, rows, problems } = block;
  const cells = grid.rows[row]!;
  const heading = headings.find(({ column }) => column === sheet.key);
  const refuse = (message: Text): void =>
    void problems.push({ place: placeOf(grid, row, heading?.index, heading?.written), message });
  const reading: Reading = heading
    ? readCell(sheet.key, cells[heading.index] ?? '', pack)
    : { value: undefined };
  if ('problem' in reading) {
    refuse(reading.problem);
    return;
  }
  const key =
    (reading.value as string | number | undefined)?.toString() ??
    fallback?.() ??
    keyByName(block, cells, pack);
  if (key === undefined) {
    // An id may be left out, since it can be made from the name.
    const naming =
      sheet.key.kind === 'id' ? headings.find(({ column }) => column.field === 'name') : undefined;
    const { column = sheet.key, index, written } = naming ?? heading ?? {};
    problems.push({
      place: placeOf(grid, row, index, written),
      message: slip('noKey', { name: column.name }),
    });
    return;
  }
  const first = rows.get(key);
  if (first === undefined) rows.set(key, row);
  else refuse(slip('keyTwice', { name: sheet.key.name, key, row: String(first + 1) }));
}

/** A row such as `, (text), pts, 1-5`: it names no entry, and has no number where one is due. */
function holdsUnits({ sheet, headings }: Block, cells: readonly Cell[]): boolean {
  const filled = headings.filter(({ index }) => textIn(cells[index]) !== '');
  const names = filled.filter(({ column }) => column === sheet.key || column.field === 'name');
  const numbers = filled.filter(({ column }) => column.kind === 'whole' || column.kind === 'length');
  return (
    names.every(({ index }) => BRACKETED.test(textIn(cells[index]))) &&
    numbers.length > 0 &&
    numbers.every(({ index }) => !isNumber(textIn(cells[index])))
  );
}

/** Adds the rows under a row of headings, but for blank ones, notes, titles and the headings over again. */
export function addRowsUnder(
  block: Block,
  top: number,
  pack: object,
  fallback?: () => string | undefined,
): void {
  const { grid, sheet, problems, warnings } = block;
  const header = grid.rows[top]!.map(textIn);
  const most = sheet.limit?.most ?? Infinity;
  for (let row = top + 1; row < grid.rows.length; row++) {
    if (problems.length >= MOST_PROBLEMS || block.rows.size > most) return;
    const cells = grid.rows[row]!;
    const filled = cells.filter((cell, index) => isFilled(cell) && !isNote(header[index] ?? ''));
    const first = textIn(filled[0]);
    if (filled.length === 0 || cells.every((cell, index) => textIn(cell) === (header[index] ?? ''))) continue;
    if (NOTED_ROW.test(first)) continue;
    if (block.rows.size === 0 && holdsUnits(block, cells)) {
      warnings.push({ place: placeOf(grid, row), message: slip('unitsSkipped') });
      continue;
    }
    if (filled.length === 1 && /\p{L}/u.test(first)) {
      if (!isNote(first) && warnings.length < MOST_PROBLEMS)
        warnings.push({ place: placeOf(grid, row), message: slip('rowSkipped', { found: mention(first) }) });
      continue;
    }
    const stray = cells.findIndex((cell, index) => isFilled(cell) && !header[index]);
    if (stray >= 0) {
      const message = slip('noHeading', { found: mention(textIn(cells[stray])) });
      problems.push({ place: placeOf(grid, row, stray), message });
    }
    addRow(block, row, pack, fallback);
  }
}

/** The pack with the blocks' entries in it by name, so that a row may name one that is further on. */
export function withNamesOf(blocks: readonly Block[], pack: object): Data {
  const named = blocks.map(({ grid, table, sheet, headings, rows }) => {
    const context = {
      sheet: { ...sheet, columns: [] },
      headings: headings.filter(({ column }) => column.field === 'name'),
      pack,
    };
    const names = [...rows].map(([key, row]) => [key, readRow(context, grid.rows[row]!).patch] as const);
    return { [table]: Object.fromEntries(names) };
  });
  return mergeData([pack as Data, ...named]);
}

/** What each row changes in `pack`, by key. Names are looked up in `named`. */
export function patchesOf(block: Block, pack: object, named: object, editedIn?: Language): Entries {
  const { grid, table, sheet, headings } = block;
  const patches: Entries = {};
  for (const [key, row] of block.rows) {
    if (block.problems.length >= MOST_PROBLEMS) break;
    const context = { sheet, headings, pack: named, editedIn };
    const { patch, problems } = readRow(context, grid.rows[row]!, entryIn(pack, table, key));
    patches[key] = patch;
    for (const { heading, message } of problems) {
      const path = pathName([table, key, heading.column.field]);
      block.problems.push({
        place: { ...placeOf(grid, row, heading.index, heading.written), path },
        message,
      });
    }
  }
  return patches;
}

/** The entries of `pack` that some patches touch, as they leave them. */
export function patched(pack: object, table: string, patches: Entries): Entries {
  const entries = Object.entries(patches).map(
    ([key, patch]) => [key, mergeData([entryIn(pack, table, key) ?? {}, patch])] as const,
  );
  return Object.fromEntries(entries);
}
