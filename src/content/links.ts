import type { Text } from '../text/language.ts';
import { withSuggestion } from '../text/suggest.ts';
import { isData, type Data, type Path } from './source.ts';
import type { Report } from './validate.ts';

/** What one key of an entry leads to: the table that its name or names are from, or the links of its items. */
type Link<Value, Table> = Value extends string | readonly string[]
  ? Table
  : Value extends readonly (infer Item)[]
    ? EntryLinks<Item, Table>
    : never;

type EntryLinks<Entry, Table> = { readonly [Key in keyof Entry]?: Link<NonNullable<Entry[Key]>, Table> };

/** Where a pack's entries name others, table by table: `{ units: { weapon: 'weapons' } }`. */
export type Links<P, Table extends keyof P> = {
  readonly [From in keyof P]?: EntryLinks<P[From][keyof P[From]], Table>;
};

/** A system's messages, with one under each table's key for a name that is not in it. */
type Flaw<Table> = (table: Table, params: { name: string }) => Text;

/** Whether a name is one of a table's. If not, it is reported with the nearest that is. */
export function checkName<Table extends string>(
  pack: Readonly<Record<NoInfer<Table>, object>>,
  table: Table,
  name: string,
  flaw: Flaw<NoInfer<Table>>,
  path: Path,
  report: Report,
): boolean {
  if (Object.hasOwn(pack[table], name)) return true;
  report(path, withSuggestion(flaw(table, { name }), name, Object.keys(pack[table])));
  return false;
}

/** Whether every name leads somewhere, which a pack's other checks rely on. */
export function checkLinks<P extends Readonly<Record<Table, object>>, Table extends string>(
  pack: P,
  links: Links<P, Table>,
  flaw: Flaw<NoInfer<Table>>,
  report: Report,
): boolean {
  let areSound = true;
  function follow(value: unknown, link: unknown, path: Path): void {
    if (Array.isArray(value))
      for (const [index, item] of value.entries()) follow(item, link, [...path, index]);
    else if (isData(value))
      for (const [key, inner] of Object.entries(link as Data)) follow(value[key], inner, [...path, key]);
    else if (typeof value === 'string' && !checkName(pack, link as Table, value, flaw, path, report))
      areSound = false;
  }
  for (const [table, link] of Object.entries(links))
    for (const [id, entry] of Object.entries(pack[table as Table])) follow(entry, link, [table, id]);
  return areSound;
}
