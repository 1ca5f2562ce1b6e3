import type { PackFormat } from '../../../content/pack.ts';
import { settings } from '../settings/index.ts';
import { vocabulary } from '../vocabulary.ts';
import { check } from './check.ts';
import { packSchema, type AttritionPack } from './schema.ts';
import { sheets } from './sheets.ts';

export const format: PackFormat<AttritionPack> = {
  settings,
  vocabulary,
  schema: packSchema,
  sheets,
  check,
  tables: ({ cards }) => ({
    cards: Object.entries(cards).map(([number, card]) => ({ number: Number(number), ...card })),
  }),
};
