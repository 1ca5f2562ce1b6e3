import { rowsById, type PackFormat } from '../../../content/pack.ts';
import { settings } from '../settings/index.ts';
import { vocabulary } from '../vocabulary.ts';
import { check } from './check.ts';
import { packSchema, type FireteamPack } from './schema.ts';
import { sheets } from './sheets.ts';

export const format: PackFormat<FireteamPack> = {
  settings,
  vocabulary,
  schema: packSchema,
  sheets,
  check,
  // Points are a setting, so each battle's forces are checked again under its own.
  narrow: (pack) => pack,
  tables: ({ units, weapons, powers }) => ({
    units: rowsById(units),
    weapons: rowsById(weapons),
    powers: rowsById(powers),
  }),
};
