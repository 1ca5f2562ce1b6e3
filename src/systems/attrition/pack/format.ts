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
  // A28: a battle's settings decide whether the stratagems must be playable.
  narrow: (pack) => pack,
  tables: ({ cards }) => ({
    cards: Object.entries(cards).map(([number, card]) => ({ number: Number(number), ...card })),
  }),
};
