import { isData, type Data, type Path, type Source } from '../source.ts';
import type { Column, Sheet, Sheets } from './sheet.ts';
import { choiceIn, folded } from './spelling.ts';

/** By every way of writing its heading. A field's own name is never taken for another's heading. */
function columnsBySpelling({ columns }: Sheet): (key: string) => Column | undefined {
  const fields = new Set(columns.map(({ field }) => field.split('.')[0]));
  const plain = columns.filter(({ field }) => !field.includes('.'));
  const byField = new Map(plain.map((column) => [column.field, column]));
  const byHeading = new Map(
    plain.flatMap((column) =>
      [...(column.also ?? []), ...Object.values(column.name), column.field].map(
        (word) => [folded(word), column] as const,
      ),
    ),
  );
  return (key) => (fields.has(key) ? byField.get(key) : byHeading.get(folded(key)));
}

/**
 * A table in YAML takes the spellings that its spreadsheet would: `color: Rouge` is `colour: red`.
 * What is not known, or is given twice, stays as it was written, for the schema to name.
 */
export function respelled(source: Source, sheets: Sheets): Source {
  const data = { ...source.data };
  /** The key as it was written, by the path of its field. */
  const written = new Map<string, string>();
  for (const [table, sheet] of Object.entries(sheets)) {
    const entries = data[table];
    if (!isData(entries)) continue;
    const columnOf = columnsBySpelling(sheet);
    const respell = (id: string, entry: Data): Data => {
      const fields: Data = {};
      for (const [key, value] of Object.entries(entry)) {
        const column = columnOf(key);
        const field = column && !(column.field in entry || column.field in fields) ? column.field : key;
        if (field !== key) written.set(`${table}.${id}.${field}`, key);
        const isChoice = column?.kind === 'choice' && typeof value === 'string';
        fields[field] = (isChoice ? choiceIn(column, value) : undefined) ?? value;
      }
      return fields;
    };
    data[table] = Object.fromEntries(
      Object.entries(entries).map(([id, entry]) => [id, isData(entry) ? respell(id, entry) : entry]),
    );
  }
  const locate = (path: Path): ReturnType<Source['locate']> => {
    const key = written.get(path.slice(0, 3).map(String).join('.'));
    return source.locate(key === undefined ? path : path.with(2, key));
  };
  return { ...source, data, locate };
}
