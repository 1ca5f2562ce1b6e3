import { rowsById, type PackFormat } from '../../../content/pack.ts';
import { settings } from '../settings/index.ts';
import { vocabulary } from '../vocabulary.ts';
import { check } from './check.ts';
import { packSchema, type ChargePack } from './schema.ts';
import { sheets } from './sheets.ts';

export const format: PackFormat<ChargePack> = {
  settings,
  vocabulary,
  schema: packSchema,
  sheets,
  check,
  // C3, C4: settings decide where a unit may start.
  narrow: (pack) => pack,
  tables: ({ troops }) => ({ troops: rowsById(troops) }),
};
