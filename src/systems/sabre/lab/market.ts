import { scenarioOf } from '../../../content/pack.ts';
import { withSettings } from '../../../contract/lab/armies.ts';
import { listedWares, repricedForces } from '../../../contract/lab/pricing.ts';
import type { Market } from '../../../contract/measures.ts';
import { isCommander } from '../formations.ts';
import { MOST, type SabrePack } from '../pack/schema.ts';
import { settings } from '../settings/index.ts';
import { fielding } from './armies.ts';

export const UNLIMITED = { forcePoints: settings.forcePoints.most };

export const market: Market<SabrePack> = {
  armySize: [4, 10],
  wares: (pack) => listedWares(pack).filter(({ id }) => !isCommander(pack.units[id]!)),
  basis: () => ({
    en: 'Forces mix every list, and both keep the commanders of the scenario’s first side, who are not priced.',
    fr: 'Les forces mêlent toutes les listes, et gardent toutes deux les commandants du premier camp du scénario, qui ne sont pas estimés.',
  }),
  field(setup, armies) {
    const commanders = scenarioOf(setup)
      .sides[0]!.units.map(({ unit }) => unit)
      .filter((id) => isCommander(setup.pack.units[id]!));
    return withSettings(
      fielding(
        setup,
        armies.map((army) => [...commanders, ...army].slice(0, MOST.units)),
      ),
      UNLIMITED,
    );
  },
  reprice: (pack, costs) => repricedForces(pack, costs, settings.forcePoints.default),
};
