import { withSettings } from '../../../contract/lab/armies.ts';
import { listedWares, repricedForces } from '../../../contract/lab/pricing.ts';
import type { Market } from '../../../contract/measures.ts';
import type { PlatoonPack } from '../pack/schema.ts';
import { settings } from '../settings/index.ts';
import { fielding } from './armies.ts';

export const UNLIMITED = { forcePoints: settings.forcePoints.most, leastSquads: 0 };

export const market: Market<PlatoonPack> = {
  armySize: [5, 11],
  wares: listedWares,
  basis: () => ({
    en: 'Forces mix every list, need no squads and start on foot, so a transport is priced as a vehicle, not for what it carries.',
    fr: 'Les forces mêlent toutes les listes, sans minimum de groupes, et partent à pied : un transport est donc estimé comme véhicule, non pour ce qu’il emporte.',
  }),
  field: (setup, armies) => withSettings(fielding(setup, armies), UNLIMITED),
  reprice: (pack, costs) => repricedForces(pack, costs, settings.forcePoints.default),
};
