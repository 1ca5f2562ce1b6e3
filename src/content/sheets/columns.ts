import type { Length } from '../../field/length.ts';
import type { Text } from '../../text/language.ts';
import type { Column, Sheet } from './sheet.ts';

/** All that a column may add to its kind. */
export type Traits = Pick<Column, 'also' | 'required' | 'implied' | 'default' | 'follows' | 'only'>;

/** The least and the most. */
type Bounds = readonly [number, number];

/** A column of each kind. */
export const column = {
  text: (field: string, name: Text, traits?: Traits): Column => ({ field, name, kind: 'text', ...traits }),

  whole(field: string, name: Text, [least, most]: Bounds, traits?: Traits): Column {
    return { field, name, kind: 'whole', least, most, ...traits };
  },

  length(field: string, name: Text, unit: Length, [least, most]: Bounds, traits?: Traits): Column {
    return { field, name, kind: 'length', unit, least, most, ...traits };
  },

  /** Off unless it is ticked. */
  switch(field: string, name: Text, traits?: Traits): Column {
    return { field, name, kind: 'switch', default: false, ...traits };
  },

  choice(field: string, name: Text, choices: Readonly<Record<string, Text>>, traits?: Traits): Column {
    return { field, name, kind: 'choice', choices, ...traits };
  },

  reference(field: string, name: Text, to: string, traits?: Traits): Column {
    return { field, name, kind: 'reference', to, ...traits };
  },

  references(field: string, name: Text, to: string, most: number, traits?: Traits): Column {
    return { field, name, kind: 'references', to, most, ...traits };
  },

  notation(field: string, name: Text, example: string, traits?: Traits): Column {
    return { field, name, kind: 'notation', example, ...traits };
  },

  nested: (field: string, name: Text, traits?: Traits): Column => ({
    field,
    name,
    kind: 'nested',
    ...traits,
  }),
};

export const ID_COLUMN: Column = { field: 'id', kind: 'id', name: { en: 'id', fr: 'identifiant' } };
export const NAME_COLUMN = column.text('name', { en: 'name', fr: 'nom' }, { required: true });
export const SUMMARY_COLUMN = column.text('summary', { en: 'summary', fr: 'résumé' });
export const EFFECTS_COLUMN = column.nested('effects', { en: 'effects', fr: 'effets' });

/** The usual sheet, whose entries have an id and a name before these columns. */
export function namedSheet(name: Text, columns: readonly Column[] = []): Sheet {
  return { name, key: ID_COLUMN, columns: [NAME_COLUMN, ...columns] };
}

export const ABILITIES_SHEET = namedSheet({ en: 'Abilities', fr: 'Capacités' }, [
  { ...EFFECTS_COLUMN, required: true },
]);
