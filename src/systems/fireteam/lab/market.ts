import { withSettings } from '../../../contract/lab/armies.ts';
import { repricedForces, waresIn } from '../../../contract/lab/pricing.ts';
import type { Market } from '../../../contract/measures.ts';
import type { FireteamPack } from '../pack/schema.ts';
import { settings } from '../settings/index.ts';
import { fielding } from './armies.ts';

export const UNLIMITED = { forcePoints: settings.forcePoints.most };

export const market: Market<FireteamPack> = {
  armySize: [3, 5],
  wares: ({ units }) => waresIn(units),
  basis: () => ({
    en: 'Forces mix every army, and fight under the scenario’s edition, so bulk and suppression are priced only in an edition 3 scenario.',
    fr: 'Les forces mêlent toutes les armées et jouent l’édition du scénario : encombrement et suppression ne sont donc estimés que dans un scénario de l’édition 3.',
  }),
  field: (setup, armies) => withSettings(fielding(setup, armies), UNLIMITED),
  reprice: (pack, costs) => repricedForces(pack, costs, settings.forcePoints.default),
};
