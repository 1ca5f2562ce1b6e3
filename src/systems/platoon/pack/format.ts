import { rowsById, type PackFormat } from '../../../content/pack.ts';
import { settings } from '../settings/index.ts';
import { vocabulary } from '../vocabulary.ts';
import { check } from './check.ts';
import { packSchema, type PlatoonPack } from './schema.ts';
import { sheets } from './sheets.ts';

export const format: PackFormat<PlatoonPack> = {
  settings,
  vocabulary,
  schema: packSchema,
  sheets,
  check,
  // Points and squads are settings, so each battle's forces are checked again under its own.
  narrow: (pack) => pack,
  tables: ({ units, weapons }) => ({ units: rowsById(units), weapons: rowsById(weapons) }),
};
