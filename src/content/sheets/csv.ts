import papaparse from 'papaparse';
import { InputError } from '../../text/problem.ts';
import { LIMITS } from '../limits.ts';
import { findHeader, TITLE_ROWS, widthOf } from './headings.ts';
import { slip } from './messages.ts';
import type { Candidates, Grid } from './sheet.ts';

const SEPARATORS = [',', ';', '\t', '|'];
const PREVIEW_CHARACTERS = 100_000;
const FILLED = /[^\s,;|]/;

/** What a spreadsheet would run as a formula. An apostrophe in front keeps it text, and is taken off on reading. */
export const FORMULA = /^'*[=+\-@\t\r]/;

/** People put spaces around a quoted cell, where the format allows none. */
function withoutPadding(text: string, separator: string): string {
  if (!text.includes(' "') && !text.includes('" ')) return text;
  const padded = new RegExp(`(^|[${separator}]) *("[^"]*(?:""[^"]*){0,1000}") *(?=[${separator}]|$)`, 'gm');
  return text.replace(padded, '$1$2');
}

function parse(text: string, delimiter: string, preview: number): papaparse.ParseResult<string[]> {
  return papaparse.parse<string[]>(withoutPadding(text, delimiter), { delimiter, newline: '\n', preview });
}

/** The separator under which most headings are known, since a title or a list in a cell misleads any count. */
async function separatorOf(text: string, candidates: Candidates): Promise<string> {
  const start = text.slice(0, PREVIEW_CHARACTERS);
  const grids = SEPARATORS.map((one) => ({ rows: parse(start, one, TITLE_ROWS).data }));
  let known = SEPARATORS.map(() => 0);
  const best = (): number => known.indexOf(Math.max(...known));
  for (const candidate of candidates) {
    const tables = Object.entries(await candidate());
    known = grids.map((grid, index) => Math.max(known[index]!, findHeader(tables, grid)?.known ?? 0));
    if (known[best()]! >= widthOf(grids[best()]!)) break;
  }
  return SEPARATORS[best()]!;
}

/** Without quotes each line is a row, so those past the limit are found without splitting any. */
function plainRowsPastLimit(text: string): string {
  if (text.includes('"')) return '';
  let end = 0;
  for (let row = 0; row < LIMITS.sheetRows; row++) {
    end = text.indexOf('\n', end) + 1;
    if (end === 0) return '';
  }
  return text.slice(end);
}

function tooManyRows(file: string): InputError {
  return InputError.of(slip('tooManyRows', { most: LIMITS.sheetRows }), { file });
}

/** Rows are numbered as a spreadsheet shows them, so a `sep=` line does not count. */
export async function readCsv(file: string, text: string, candidates: Candidates): Promise<Grid> {
  const body = text.replace(/^"?sep=.{1,100}\n/i, '');
  if (FILLED.test(plainRowsPastLimit(body))) throw tooManyRows(file);
  const { data, errors, meta } = parse(body, await separatorOf(body, candidates), LIMITS.sheetRows);
  if (errors[0]) throw InputError.of(slip('badQuotes'), { file, row: (errors[0].row ?? 0) + 1 });
  if (meta.truncated && FILLED.test(body.slice(meta.cursor))) throw tooManyRows(file);
  const unescaped = (cell: string): string => (cell[0] === "'" && FORMULA.test(cell) ? cell.slice(1) : cell);
  return { file, rows: data.map((cells) => cells.map(unescaped)) };
}

/** Cells as a spreadsheet puts them on the clipboard, where a cell may start with a quotation mark of its own. */
export function readClipboard(text: string): Grid {
  const lines = text.replace(/\n$/, '');
  const { data, errors } = papaparse.parse<string[]>(lines, { delimiter: '\t', newline: '\n' });
  return { rows: errors.length === 0 ? data : lines.split('\n').map((line) => line.split('\t')) };
}
