import papaparse from 'papaparse';
import { InputError } from '../../text/problem.ts';
import { LIMITS } from '../limits.ts';
import { findHeader, TITLE_ROWS } from './headings.ts';
import { slip } from './messages.ts';
import type { Grid, Sheet } from './sheet.ts';

const SEPARATORS = [',', ';', '\t', '|'];
const PREVIEW_CHARACTERS = 100_000;

/** What a spreadsheet would run as a formula. An apostrophe in front keeps it text, and is taken off on reading. */
export const FORMULA = /^'*[=+\-@\t\r]/;

/** People put spaces around a quoted cell, where the format allows none. */
function withoutPadding(text: string, separator: string): string {
  const padded = new RegExp(`(^|[${separator}]) *("[^"]*(?:""[^"]*){0,1000}") *(?=[${separator}]|$)`, 'gm');
  return text.replace(padded, '$1$2');
}

function parse(text: string, delimiter: string, preview: number): papaparse.ParseResult<string[]> {
  return papaparse.parse<string[]>(withoutPadding(text, delimiter), { delimiter, newline: '\n', preview });
}

/** The separator under which most headings are known, since a title or a list in a cell misleads any count. */
function separatorOf(text: string, tables: readonly (readonly [string, Sheet])[]): string {
  const start = text.slice(0, PREVIEW_CHARACTERS);
  const known = SEPARATORS.map(
    (one) => findHeader(tables, { rows: parse(start, one, TITLE_ROWS).data })?.known ?? 0,
  );
  return SEPARATORS[known.indexOf(Math.max(...known))]!;
}

/** Rows are numbered as a spreadsheet shows them, so a `sep=` line does not count. */
export function readCsv(file: string, text: string, tables: readonly (readonly [string, Sheet])[]): Grid {
  const body = text.replace(/^"?sep=.{1,100}\n/i, '');
  const { data, errors, meta } = parse(body, separatorOf(body, tables), LIMITS.sheetRows);
  if (errors[0]) throw InputError.of(slip('badQuotes'), { file, row: (errors[0].row ?? 0) + 1 });
  if (meta.truncated && /[^\s,;|]/.test(body.slice(meta.cursor)))
    throw InputError.of(slip('tooManyRows', { most: LIMITS.sheetRows }), { file });
  const unescaped = (cell: string): string => (cell[0] === "'" && FORMULA.test(cell) ? cell.slice(1) : cell);
  return { file, rows: data.map((cells) => cells.map(unescaped)) };
}

/** Cells as a spreadsheet puts them on the clipboard, where a cell may start with a quotation mark of its own. */
export function readClipboard(text: string): Grid {
  const lines = text.replace(/\n$/, '');
  const { data, errors } = papaparse.parse<string[]>(lines, { delimiter: '\t', newline: '\n' });
  return { rows: errors.length === 0 ? data : lines.split('\n').map((line) => line.split('\t')) };
}
