import { rowsById, type PackFormat } from '../../../content/pack.ts';
import { costOf, usualBand } from '../bands.ts';
import { settings } from '../settings/index.ts';
import { vocabulary } from '../vocabulary.ts';
import { check } from './check.ts';
import { packSchema, type MagelordPack } from './schema.ts';
import { sheets } from './sheets.ts';

export const format: PackFormat<MagelordPack> = {
  settings,
  vocabulary,
  schema: packSchema,
  sheets,
  check,
  // Points are a setting, so each battle's bands are checked again under its own.
  narrow: (pack) => pack,
  armies: { name: { en: 'Factions', fr: 'Factions' }, table: 'factions', key: 'faction', own: ['band'] },
  tables: (pack) => ({
    figures: rowsById(pack.figures),
    powers: rowsById(pack.powers),
    factions: Object.entries(pack.factions).map(([id, faction]) => ({
      id,
      name: faction.name,
      figures: usualBand(faction).length,
      cost: costOf(pack, usualBand(faction)),
    })),
  }),
};
