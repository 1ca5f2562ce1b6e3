import { describeAbility, worded, type Ability } from '../../../content/abilities.ts';
import { freshId } from '../../../content/fresh-id.ts';
import type { Pack } from '../../../content/pack.ts';
import { choicesOf } from '../../../content/sheets/cells.ts';
import type { Column, Sheet } from '../../../content/sheets/sheet.ts';
import { isData, type Data } from '../../../content/source.ts';
import type { Change, ItemForm, Template } from '../../../contract/editing.ts';
import type { System } from '../../../contract/system.ts';
import type { Text } from '../../../text/language.ts';
import { say } from '../words.ts';
import { listIn, wordIn } from './cells.ts';
import { keysOf, valueAt, withValue } from './changes.ts';

/** A table's entries as written. One that is no map reads as empty, and has a problem to say so. */
export function entryIn(data: Data, table: string, key: string): Data {
  const entry = valueAt(data, [table, key]);
  return isData(entry) ? entry : {};
}

export function itemForm({ editing }: System, table: string, column: Column): ItemForm | undefined {
  return editing?.items?.[`${table}.${column.field}`];
}

/** Effects written in the system's points and conditions. */
export function isEffects(system: System, table: string, column: Column): boolean {
  return column.kind === 'nested' && column.field === 'effects' && !itemForm(system, table, column);
}

export function blankEffect({ format }: System): Data {
  return { at: Object.keys(format.vocabulary.points)[0], add: 1 };
}

/** A key that nothing has: made from the name, or the next free number. */
export function freshKey(sheet: Sheet, taken: readonly string[], name: string, after?: string): string {
  if (sheet.key.kind !== 'whole') return freshId(name, taken);
  const used = new Set(taken.map(Number));
  let number = after === undefined ? sheet.key.least : Number(after);
  while (used.has(number)) number++;
  return String(number);
}

function firstValue(system: System, table: string, column: Column, pack: Pack): unknown {
  switch (column.kind) {
    case 'text':
      return '…';
    case 'whole':
    case 'length':
      return Math.min(Math.max(column.least, 1), column.most);
    case 'switch':
      return false;
    case 'choice':
    case 'reference':
      return Object.keys(choicesOf(column, pack))[0];
    case 'references':
      return Object.keys(choicesOf(column, pack)).slice(0, column.most);
    case 'notation':
      return column.example;
    case 'nested':
      return isEffects(system, table, column)
        ? [blankEffect(system)]
        : [itemForm(system, table, column)?.blank(pack)].filter(Boolean);
    default:
      return undefined;
  }
}

/** The system's own ways to begin an entry of a table, or else one that holds its required columns. */
export function templatesFor(system: System, table: string): readonly Template[] {
  const own = system.editing?.templates?.filter((template) => template.table === table) ?? [];
  if (own.length > 0) return own;
  const sheet = system.format.sheets![table]!;
  const make: Template['make'] = (pack, name) => {
    const entry = sheet.columns
      .filter(
        (column) =>
          (column.required ?? isEffects(system, table, column)) && !column.only && column.field !== 'name',
      )
      .reduce<unknown>(
        (made, column) => withValue(made, column.field.split('.'), firstValue(system, table, column, pack)),
        { name },
      );
    return [[freshKey(sheet, keysOf(valueAt(pack, [table])), name), entry as Data]];
  };
  return [{ table, name: say('entry.new', { table }), make }];
}

/** It sees the keys of entries that are not yet valid too, so that it writes over none. */
export function begun(
  template: Template,
  pack: Pack,
  data: Data,
  name: string,
): { key: string; changes: Change[] } {
  const { table } = template;
  const tables = keysOf(pack).filter((key) => key !== 'name' && isData(data[key]));
  const seen = tables.map((key) => [key, { ...(data[key] as Data), ...(valueAt(pack, [key]) as Data) }]);
  const whole = { ...pack, ...Object.fromEntries(seen) } as Pack;
  const made = template.make(whole, name);
  const key = made[0]![0];
  const changes = made.map(([each, value]) => ({ path: [table, each], value }));
  return { key, changes: [...changes, ...(template.also?.(whole, key, name) ?? [])] };
}

/** The entries that name this one, each as its table and key. */
export function holdersOf({ format }: System, data: Data, table: string, key: string): [string, string][] {
  return Object.entries(format.sheets ?? {}).flatMap(([other, { columns }]) => {
    const fields = columns.flatMap((column) =>
      'to' in column && column.to === table ? [column.field.split('.')] : [],
    );
    if (fields.length === 0) return [];
    return keysOf(data[other])
      .filter((holder) =>
        fields.some((field) =>
          listIn(valueAt(data, [other, holder, ...field]))
            .map(wordIn)
            .includes(key),
        ),
      )
      .map((holder): [string, string] => [other, holder]);
  });
}

/** The entries that this one names, each as its table and key. */
export function partsOf({ format }: System, data: Data, table: string, key: string): [string, string][] {
  return (format.sheets?.[table]?.columns ?? []).flatMap((column) =>
    column.kind === 'references'
      ? listIn(valueAt(data, [table, key, ...column.field.split('.')])).map((part): [string, string] => [
          column.to,
          wordIn(part),
        ])
      : [],
  );
}

/** What an entry's effects do, if they fit the schema. */
export function sentenceOf(system: System, pack: Pack, table: string, key: string): Text | undefined {
  const entry = valueAt(pack, [table, key]) as Ability | undefined;
  const hasEffects = system.format.sheets?.[table]?.columns.some((column) =>
    isEffects(system, table, column),
  );
  return hasEffects && entry?.effects.length
    ? describeAbility(worded(system.format.vocabulary, pack.settings), entry)
    : system.editing?.describe?.(pack, table, key);
}
