import { strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { InputError } from '../../text/problem.ts';
import { LIMITS, megabytes } from '../limits.ts';
import { slip } from './messages.ts';
import type { Cell, Grid } from './sheet.ts';

/** Deflate packs a thousand to one at best, so this much unpacks to a few megabytes at most. */
const SIP_BYTES = 8192;
const LAST_ROW = 1_048_576;

/** Stands in for a formula's result, in a character that no one types. */
const NO_RESULT = '\uf8f0';

/** Counts what comes out, since the sizes that an archive declares may be false. */
function unpack(file: string, bytes: Uint8Array): Map<string, string> {
  const parts = new Map<string, Uint8Array[]>();
  let size = 0;
  const archive = new Unzip((part) => {
    if (!/\.(xml|rels)$/.test(part.name)) return;
    const chunks: Uint8Array[] = [];
    size += part.originalSize ?? 0;
    let declared = part.originalSize ?? 0;
    part.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      size += Math.max(0, chunk.length - declared);
      declared = Math.max(0, declared - chunk.length);
      chunks.push(chunk);
      if (isLast) parts.set(part.name, chunks);
    };
    part.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += SIP_BYTES) {
    archive.push(bytes.subarray(at, at + SIP_BYTES), at + SIP_BYTES >= bytes.length);
    if (size > LIMITS.unpackedBytes)
      throw InputError.of(slip('unpackedTooLarge', { megabytes: megabytes(LIMITS.unpackedBytes) }), { file });
  }
  const textOf = (chunks: Uint8Array[]): string => {
    const decoder = new TextDecoder();
    return chunks.map((chunk) => decoder.decode(chunk, { stream: true })).join('');
  };
  return new Map([...parts].map(([name, chunks]) => [name, textOf(chunks)]));
}

/** The library fills the whole rectangle out to the furthest cell, however empty. */
function spanOf(xml: string): number {
  let [rows, columns, emptyRows] = [0, 0, 0];
  for (const [tag, letters, digits] of xml.matchAll(/<[^<>]{0,200}?\sr=["']([A-Z]*)(\d+)["'][^<>]*>/g)) {
    if (Number(digits) > LAST_ROW) return Infinity;
    emptyRows = Math.max(emptyRows, Number(digits));
    if (!letters || tag.endsWith('/>')) continue;
    rows = Math.max(rows, Number(digits));
    columns = Math.max(
      columns,
      letters.split('').reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  return Math.max(rows * columns, emptyRows);
}

/** The library reads an error, or a formula that was never worked out, as an empty cell, which here would mean 0. */
function withFailuresMarked(xml: string): string {
  const cell = /<c ([^<>]*)>(<f\b[^<>]*(?:\/>|>[^<]*<\/f>))?(?:<v ?\/>|<v>([^<]*)<\/v>)?<\/c>/g;
  return xml.replace(cell, (whole, attributes: string, formula?: string, value?: string) => {
    const hasFailed = attributes.includes('t="e"') || (formula && !value && !attributes.includes('t="str"'));
    return hasFailed ? `<c ${attributes.replace(/\bt="\w+"/, '')} t="str"><v>${NO_RESULT}</v></c>` : whole;
  });
}

function cellOf(value: unknown): Cell {
  if (value === NO_RESULT) return { flaw: slip('noResult') };
  if (value instanceof Date) return { flaw: slip('date') };
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean'
    ? String(value)
    : '';
}

export async function readWorkbook(file: string, bytes: Uint8Array): Promise<Grid[]> {
  try {
    const parts: Record<string, Uint8Array> = {};
    let span = 0;
    for (const [name, xml] of unpack(file, bytes)) {
      const isWorksheet = xml.includes('sheetData');
      span += isWorksheet ? spanOf(xml) : 0;
      if (span > LIMITS.workbookCells)
        throw InputError.of(slip('tooManyCells', { most: LIMITS.workbookCells }), { file });
      parts[name] = strToU8(isWorksheet ? withFailuresMarked(xml) : xml);
    }
    if (!parts['xl/workbook.xml']) throw InputError.of(slip('damaged'), { file });
    const worksheets = await readXlsxFile(zipSync(parts, { level: 0 }).buffer, { trim: false });
    return worksheets.map(({ sheet, data }) => ({ file, sheet, rows: data.map((row) => row.map(cellOf)) }));
  } catch (error) {
    throw error instanceof InputError ? error : InputError.of(slip('damaged'), { file });
  }
}
