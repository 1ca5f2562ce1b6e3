import type { Column, Sheet } from './sheet.ts';

export const ID_COLUMN: Column = { field: 'id', kind: 'id', name: { en: 'id', fr: 'identifiant' } };

export const NAME_COLUMN: Column = {
  field: 'name',
  kind: 'text',
  name: { en: 'name', fr: 'nom' },
  required: true,
};

export const SUMMARY_COLUMN: Column = {
  field: 'summary',
  kind: 'text',
  name: { en: 'summary', fr: 'résumé' },
};

export const EFFECTS_COLUMN: Column = {
  field: 'effects',
  kind: 'nested',
  name: { en: 'effects', fr: 'effets' },
};

export const ABILITIES_SHEET: Sheet = {
  name: { en: 'Abilities', fr: 'Capacités' },
  key: ID_COLUMN,
  columns: [NAME_COLUMN, { ...EFFECTS_COLUMN, required: true }],
};
