import { rowsById, type PackFormat } from '../../../content/pack.ts';
import { SETTINGS } from '../settings/index.ts';
import { check } from './check.ts';
import { packSchema, VOCABULARY, type HeroesPack } from './schema.ts';
import { sheets } from './sheets.ts';

export const format: PackFormat<HeroesPack> = {
  settings: SETTINGS,
  vocabulary: VOCABULARY,
  schema: packSchema,
  sheets,
  check,
  tables: ({ opportunities }) => ({ opportunities: rowsById(opportunities) }),
};
