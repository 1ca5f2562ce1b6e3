import { rowsById, type PackFormat } from '../../../content/pack.ts';
import { settings } from '../settings/index.ts';
import { vocabulary } from '../vocabulary.ts';
import { check } from './check.ts';
import { packSchema, type SabrePack } from './schema.ts';
import { sheets } from './sheets.ts';

export const format: PackFormat<SabrePack> = {
  settings,
  vocabulary,
  schema: packSchema,
  sheets,
  check,
  // Points and commanders are settings, so each battle's forces are checked again under its own.
  narrow: (pack) => pack,
  tables: ({ units, weapons }) => ({ units: rowsById(units), weapons: rowsById(weapons) }),
};
