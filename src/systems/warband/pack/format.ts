import { rowsById, type PackFormat } from '../../../content/pack.ts';
import { settingsIn } from '../../../content/settings.ts';
import { costOf, isPersonality, priceOf } from '../bands.ts';
import { settings } from '../settings/index.ts';
import { vocabulary } from '../vocabulary.ts';
import { check } from './check.ts';
import { packSchema, type WarbandPack } from './schema.ts';
import { sheets } from './sheets.ts';

export const format: PackFormat<WarbandPack> = {
  settings,
  vocabulary,
  schema: packSchema,
  sheets,
  check,
  narrow(pack) {
    const fielded = Object.values(pack.scenarios).flatMap(({ sides }) => sides.map(({ band }) => band));
    return { ...pack, bands: Object.fromEntries(fielded.map((id) => [id, pack.bands[id]!])) };
  },
  tables(pack) {
    const limits = settingsIn(settings, pack);
    return {
      figures: Object.entries(pack.figures).map(([id, figure]) => ({
        id,
        ...figure,
        cost: costOf(pack, limits, figure),
        personality: isPersonality(pack, limits, figure),
      })),
      bands: Object.entries(pack.bands).map(([id, band]) => ({
        id,
        name: band.name,
        ...priceOf(pack, limits, band),
        pool: band.pool,
      })),
      spells: rowsById(pack.spells),
    };
  },
};
