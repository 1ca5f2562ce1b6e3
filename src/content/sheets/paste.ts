import type { Language } from '../../text/language.ts';
import { decodeText } from '../decode.ts';
import { LIMITS, megabytes, MOST_PROBLEMS } from '../limits.ts';
import { complaint } from '../messages.ts';
import { mention } from '../validate.ts';
import { readClipboard } from './csv.ts';
import { findHeader, placeOf, readHeadings, textIn } from './headings.ts';
import { slip } from './messages.ts';
import { entriesIn } from './names.ts';
import { addRow, addRowsUnder, patched, patchesOf, withNamesOf, type Block } from './rows.ts';
import type { CellsRead, Sheets } from './sheet.ts';

/** A grid's rows and columns, from the cell where a paste starts. */
export interface PasteTarget {
  keys: readonly string[];
  fields: readonly string[];
}

/** Numbers for new rows, after the highest in the table. A new row's id comes from its name instead. */
function freshKeys({ sheet, table, rows }: Block, pack: object): () => string | undefined {
  let last = Object.keys(entriesIn(pack, table)).reduce((most, key) => Math.max(most, Number(key)), 0);
  return () => {
    if (sheet.key.kind !== 'whole') return undefined;
    do last++;
    while (rows.has(String(last)));
    return String(last);
  };
}

function addRowsInPlace(block: Block, pack: object, { keys, fields }: PasteTarget, language: Language): void {
  const { grid, sheet, headings, problems } = block;
  for (const [index, field] of fields.entries()) {
    const column = [sheet.key, ...sheet.columns].find((one) => one.field === field);
    if (column && index < (grid.rows[0]?.length ?? 0))
      headings.push({ column, index, written: column.name[language] });
  }
  const fresh = freshKeys(block, pack);
  for (const [row, cells] of grid.rows.entries()) {
    if (problems.length >= MOST_PROBLEMS) return;
    if (row >= keys.length && !cells.some(textIn)) continue;
    const stray = cells.findIndex((cell, index) => index >= fields.length && textIn(cell));
    if (stray >= 0) {
      const message = slip('pastTheGrid', { found: mention(textIn(cells[stray])) });
      problems.push({ place: placeOf(grid, row, stray), message });
    }
    addRow(block, row, pack, () => keys[row] ?? fresh());
  }
}

/**
 * Cells copied from a spreadsheet, laid on a grid from one cell on; rows past its end are new entries.
 * If they start with a row of headings, that says which columns they are, and their keys or names say which rows.
 */
export function pasteCells(
  sheets: Sheets,
  table: string,
  pack: object,
  text: string,
  target: PasteTarget,
  language: Language,
): CellsRead {
  if (text.length > LIMITS.packBytes) {
    const message = complaint('tooLarge', { megabytes: megabytes(LIMITS.packBytes) });
    return { tables: {}, problems: [{ place: {}, message }] };
  }
  const sheet = sheets[table]!;
  const grid = readClipboard(decodeText(text));
  const block: Block = { grid, table, sheet, headings: [], rows: new Map(), problems: [], warnings: [] };
  const header = findHeader([[table, sheet]], grid);
  // An entry's own cells may happen to be words such as “Range” and “Morale”.
  if (header && header.known * 2 > grid.rows[header.row]!.filter(textIn).length) {
    Object.assign(block, readHeadings(grid, header, []));
    addRowsUnder(block, header.row, pack, freshKeys(block, pack));
  } else addRowsInPlace(block, pack, target, language);
  const patches = patchesOf(block, pack, withNamesOf([block], pack), language);
  return {
    tables: { [table]: patched(pack, table, patches) },
    problems: [...block.problems, ...block.warnings],
  };
}
