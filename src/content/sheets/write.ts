import papaparse from 'papaparse';
import type { Sheet as Worksheet } from 'write-excel-file/universal';
import { LANGUAGES, type Language } from '../../text/language.ts';
import { PACK_FORMAT } from '../limits.ts';
import { isData, type Data } from '../source.ts';
import { writeYaml } from '../write-yaml.ts';
import { appliesTo, cellValue, numberText } from './cells.ts';
import { FORMULA } from './csv.ts';
import { entriesIn } from './names.ts';
import { PACK_SHEET } from './read.ts';
import type { Column, Sheet, Sheets } from './sheet.ts';

type Row = (string | number)[];

const WIDEST_COLUMN = 60;
const LONGEST_SHEET_NAME = 31;

/** The headings, then a row for each entry. Text that differs in another language has a column for it. */
export function rowsOf(sheets: Sheets, table: string, pack: object, language: Language): Row[] {
  const { key, columns } = sheets[table]!;
  const entries = Object.entries(entriesIn(pack, table));
  const cellsOf = (column: Column, spoken: Language): Row =>
    entries.map(([, entry]) =>
      appliesTo(column, entry, columns) ? cellValue(column, entry, pack, spoken) : '',
    );
  const written = columns.flatMap((column) => {
    const own = cellsOf(column, language);
    const others = LANGUAGES.filter((other) => other !== language && column.kind === 'text')
      .map((other) => [
        `${column.name[language]} (${other})`,
        ...cellsOf(column, other).map((cell, row) => (cell === own[row] ? '' : cell)),
      ])
      .filter((cells) => cells.slice(1).some(Boolean));
    return [[column.name[language], ...own], ...others];
  });
  const keys = [key.name[language], ...entries.map(([name]) => (key.kind === 'whole' ? Number(name) : name))];
  return keys.map((first, row) => [first, ...written.map((cells) => cells[row]!)]);
}

/** One table as Excel expects it in that language: UTF-8 with a mark, and in French semicolons and decimal commas. */
export function writeCsv(
  sheets: Sheets,
  table: string,
  pack: object,
  language: Language,
): Uint8Array<ArrayBuffer> {
  const textOf = (cell: string | number): string => {
    if (typeof cell === 'number') return numberText(cell, language);
    return FORMULA.test(cell) ? `'${cell}` : cell;
  };
  const rows = rowsOf(sheets, table, pack, language).map((row) => row.map(textOf));
  // Both separators are quoted, so that a spreadsheet set to the other cannot cut a formula out of a name.
  const quotes = (cell: string): boolean => /[,;\t]/.test(cell);
  const text = papaparse.unparse(rows, { delimiter: language === 'fr' ? ';' : ',', quotes });
  return new TextEncoder().encode(`\uFEFF${text}\r\n`);
}

function hasColumnsFor(sheet: Sheet, value: unknown, field = ''): boolean {
  if (value === undefined || sheet.columns.some((column) => column.field === field)) return true;
  return (
    isData(value) &&
    Object.entries(value).every(([key, part]) => hasColumnsFor(sheet, part, field ? `${field}.${key}` : key))
  );
}

/** Formatted as text, so that it stays text when it is edited too. A workbook would read `_x0041_` as “A”. */
function textCell(text: string): { value: string; format: string } {
  return { value: text.replace(/_(?=x[0-9a-f]{4}_)/gi, '_x005F_'), format: '@' };
}

function worksheetOf(name: string, [headings, ...rows]: Row[]): Worksheet<Blob> {
  const widthOf = (index: number): number =>
    rows.reduce(
      (widest, row) => Math.max(widest, String(row[index]).length),
      String(headings![index]).length + 1,
    );
  return {
    sheet: name.replace(/[[\]:*?/\\]/g, ' ').slice(0, LONGEST_SHEET_NAME),
    stickyRowsCount: 1,
    stickyColumnsCount: 2,
    columns: headings!.map((_, index) => ({ width: Math.min(WIDEST_COLUMN, widthOf(index) + 2) })),
    data: [
      headings!.map((value) => ({ value, fontWeight: 'bold', backgroundColor: '#efe6d2' })),
      ...rows.map((row) =>
        row.map((value) => (typeof value === 'number' ? value : value === '' ? null : textCell(value))),
      ),
    ],
  };
}

/** A whole pack: a worksheet for each table, and a last one for the rest. The workbook is itself a pack. */
export async function writeWorkbook(
  sheets: Sheets,
  pack: object,
  language: Language,
): Promise<Uint8Array<ArrayBuffer>> {
  const { default: writeXlsxFile } = await import('write-excel-file/universal');
  // A table with a field that no column holds stays YAML, so that nothing is lost.
  const tables = Object.keys(sheets).filter((table) =>
    Object.values(entriesIn(pack, table)).every((entry) => hasColumnsFor(sheets[table]!, entry)),
  );
  const rest: Data = Object.fromEntries(Object.entries(pack).filter(([key]) => !tables.includes(key)));
  const lines = writeYaml({ format: PACK_FORMAT, ...rest })
    .trimEnd()
    .split('\n');
  const worksheets: Worksheet<Blob>[] = [
    ...tables.map((table) =>
      worksheetOf(sheets[table]!.name[language], rowsOf(sheets, table, pack, language)),
    ),
    {
      sheet: PACK_SHEET[language],
      columns: [{ width: 2 * WIDEST_COLUMN }],
      data: lines.map((value) => [{ ...textCell(value), fontFamily: 'Consolas' }]),
    },
  ];
  const workbook = await writeXlsxFile(worksheets).toBlob();
  return new Uint8Array(await workbook.arrayBuffer());
}
