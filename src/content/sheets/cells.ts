import type { Language, Text } from '../../text/language.ts';
import { mergeData } from '../merge.ts';
import { isData, type Data } from '../source.ts';
import { writeYamlLine } from '../write-yaml.ts';
import { appliesTo, valueIn } from './fields.ts';
import { slip } from './messages.ts';
import { entriesIn, entryIn, keysNamed, nameOf } from './names.ts';
import { LIST_SEPARATOR, readCell } from './read-cell.ts';
import { readRow } from './row.ts';
import type { Column, Sheet } from './sheet.ts';
import { wording } from './spelling.ts';

export { appliesTo };

/** What a cell may be set to, by key; nothing for a column that is typed freely. */
export function choicesOf(column: Column, pack: object): Record<string, Text> {
  if (column.kind === 'choice') return column.choices;
  if (column.kind !== 'reference' && column.kind !== 'references') return {};
  const entries = Object.entries(entriesIn(pack, column.to));
  return Object.fromEntries(entries.map(([key, entry]) => [key, nameOf(key, entry)]));
}

/** By its name, if that leads back to it and no other. */
function referenceText(value: unknown, to: string, pack: object, language: Language): string {
  const key = wording(value, language);
  const name = nameOf(key, entryIn(pack, to, key))[language];
  const isPlain = /\p{L}/u.test(name) && !LIST_SEPARATOR.test(name) && !/^\d/.test(key);
  return isPlain && keysNamed(entriesIn(pack, to), name).join() === key ? name : key;
}

export function numberText(value: number, language: Language): string {
  return language === 'fr' ? String(value).replace('.', ',') : String(value);
}

/** What a spreadsheet's cell holds for an entry that has its column. Numbers stay numbers. */
export function cellValue(column: Column, entry: Data, pack: object, language: Language): string | number {
  const value = valueIn(entry, column) ?? column.default;
  if (value === undefined || (Array.isArray(value) && value.length === 0)) return '';
  const plain = (part: unknown): string =>
    typeof part === 'number' ? numberText(part, language) : wording(part, language);
  switch (column.kind) {
    case 'switch':
      if (typeof value !== 'boolean') return plain(value);
      return value || column.default !== false ? slip(value ? 'yes' : 'no')[language] : '';
    case 'choice': {
      const reading = readCell(column, wording(value, language), pack);
      return ('value' in reading && column.choices[String(reading.value)]?.[language]) || plain(value);
    }
    case 'reference':
    case 'references':
      return [value]
        .flat()
        .map((one) => referenceText(one, column.to, pack, language))
        .join(', ');
    case 'notation':
      return isData(value)
        ? (column.parts ?? []).map((part) => plain(value[part])).join(' × ')
        : plain(value);
    case 'nested':
      return writeYamlLine(value);
    case 'whole':
    case 'length':
      return typeof value === 'number' ? value : plain(value);
    default:
      return wording(value, language);
  }
}

export function cellText(column: Column, entry: Data, pack: object, language: Language): string {
  const value = cellValue(column, entry, pack, language);
  return typeof value === 'number' ? numberText(value, language) : value;
}

/** An entry with one cell typed anew. It loses the fields that no longer apply to it. */
export function withCell(
  sheet: Sheet,
  entry: Data,
  column: Column,
  text: string,
  pack: object,
  language: Language,
): { entry: Data } | { problem: Text } {
  const own = sheet.columns.find(({ field }) => field === column.field) ?? column;
  const headings = [{ column: own, index: 0, written: column.name[language] }];
  const { patch, problems } = readRow({ sheet, headings, pack, editedIn: language }, [text], entry);
  return problems[0] ? { problem: problems[0].message } : { entry: mergeData([entry, patch]) };
}
