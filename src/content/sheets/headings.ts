import { inEveryLanguage, LANGUAGES, type Text } from '../../text/language.ts';
import type { Place, Problem } from '../../text/problem.ts';
import { nearestName } from '../../text/suggest.ts';
import { MOST_PROBLEMS } from '../limits.ts';
import { slip } from './messages.ts';
import type { Heading } from './row.ts';
import type { Cell, Column, Grid, Sheet } from './sheet.ts';
import { folded, tidied, withNames } from './spelling.ts';

/** How far down the headings may be, under titles and blank rows. */
export const TITLE_ROWS = 50;
const MOST_COLUMNS = 200;

type Meaning = Pick<Heading, 'column' | 'language'>;

/** A row of headings, and the table that it is for. */
export interface Header {
  table: string;
  sheet: Sheet;
  /** From 0. */
  row: number;
  /** How many of its cells are known headings. */
  known: number;
}

export const textIn = (cell: Cell | undefined): string => (typeof cell === 'string' ? tidied(cell) : '');

/** A heading, a row or a worksheet that starts with # is the designer's own note. */
export const isNote = (text: string): boolean => text.startsWith('#');

export function placeOf({ file, sheet }: Grid, row?: number, index?: number, heading?: string): Place {
  return {
    ...(file !== undefined && { file }),
    ...(sheet !== undefined && { sheet }),
    ...(row !== undefined && { row: row + 1 }),
    ...(index !== undefined && { column: index + 1 }),
    ...(heading && { heading }),
  };
}

function meaningsOf({ key, columns }: Sheet): Map<string, Meaning> {
  const meanings = new Map<string, Meaning>();
  // Names last, so that they win over another column's field or other spelling.
  const spellings = [
    (column: Column) => [column.field, ...(column.also ?? [])],
    ({ name }: Column) => Object.values(name),
  ];
  for (const spellingsOf of spellings) {
    for (const column of [key, ...columns]) {
      for (const word of spellingsOf(column).map(folded)) {
        meanings.set(word, { column });
        if (column.kind === 'text')
          for (const language of LANGUAGES) meanings.set(word + language, { column, language });
      }
    }
  }
  return meanings;
}

/** The row that names most of some table's columns. The worksheet's or file's own name settles a tie. */
export function findHeader(tables: readonly (readonly [string, Sheet])[], grid: Grid): Header | undefined {
  const title = folded(grid.sheet ?? grid.file?.replace(/^.*[/\\]|\.\w+$/g, '') ?? '');
  const rows = grid.rows
    .slice(0, TITLE_ROWS)
    .map((cells) => [
      ...new Set(cells.slice(0, MOST_COLUMNS).map((cell) => folded(textIn(cell).slice(0, 100)))),
    ]);
  let [best, bestScore]: [Header | undefined, number] = [undefined, 0];
  for (const [table, sheet] of tables) {
    const meanings = meaningsOf(sheet);
    const isNamed = [table, ...Object.values(sheet.name)].some((name) => folded(name) === title);
    for (const [row, words] of rows.entries()) {
      const known = words.filter((word) => meanings.has(word)).length;
      const score = known + (isNamed ? 0.5 : 0);
      if (known >= 2 && score > bestScore) [best, bestScore] = [{ table, sheet, row, known }, score];
    }
  }
  return best;
}

/** The most headings that any table could know in a grid. */
export function widthOf({ rows }: Grid): number {
  return Math.max(0, ...rows.slice(0, TITLE_ROWS).map((cells) => cells.filter(textIn).length));
}

function unknownColumn(name: string, { key, columns }: Sheet): Text {
  const names = [key, ...columns].map((column) => column.name);
  const advice = withNames(slip('unknownColumn', { name }), name, names);
  if (
    nearestName(
      name,
      names.flatMap((one) => Object.values(one)),
    ) !== undefined
  )
    return advice;
  return inEveryLanguage((language) => `${advice[language]} ${slip('ownNotes')[language]}`);
}

/** What each column holds. Those in `needed` must be there; one that is only misspelt is named, and read all the same. */
export function readHeadings(
  grid: Grid,
  { sheet, row }: Header,
  needed: readonly Column[],
): { headings: Heading[]; problems: Problem[]; isWhole: boolean } {
  const meanings = meaningsOf(sheet);
  const headings: Heading[] = [];
  const unknown: Omit<Heading, 'column'>[] = [];
  const problems: Problem[] = [];
  for (const [index, cell] of grid.rows[row]!.entries()) {
    const written = textIn(cell);
    if (written === '' || isNote(written) || problems.length >= MOST_PROBLEMS) continue;
    const meaning = meanings.get(folded(written));
    const place = placeOf(grid, row, index, written);
    if (!meaning) {
      unknown.push({ index, written });
      problems.push({ place, message: unknownColumn(written, sheet) });
    } else if (
      headings.some(({ column, language }) => column === meaning.column && language === meaning.language)
    )
      problems.push({ place, message: slip('columnTwice', { name: written }) });
    else headings.push({ ...meaning, index, written });
  }

  let isWhole = true;
  for (const column of needed.filter((one) => !headings.some((heading) => heading.column === one))) {
    const misspelt = unknown.find(({ written }) => nearestName(written, Object.values(column.name)));
    if (misspelt) headings.push({ ...misspelt, column });
    else {
      problems.push({ place: placeOf(grid, row), message: slip('columnMissing', { name: column.name }) });
      isWhole = false;
    }
  }
  return { headings, problems, isWhole };
}
