import { scenarioOf } from '../../../content/pack.ts';
import { withSettings } from '../../../contract/lab/armies.ts';
import { costChanges, scenarioChanges, waresIn } from '../../../contract/lab/pricing.ts';
import type { Market } from '../../../contract/measures.ts';
import { sum } from '../../../dice/chance.ts';
import { bandOf, settingsOf, usualBand } from '../bands.ts';
import { MOST, type MagelordPack, type Posting } from '../pack/schema.ts';
import { settings } from '../settings/index.ts';
import { fielding, mageIn } from './armies.ts';

export const UNLIMITED = {
  bandPoints: settings.bandPoints.most,
  mostCommanders: settings.mostCommanders.most,
  mixedBands: true,
};

export const market: Market<MagelordPack> = {
  armySize: [4, 10],
  wares: ({ figures }) => waresIn(figures).filter(({ id }) => figures[id]!.rank !== 'mage'),
  basis: () => ({
    en: 'Bands mix every faction, and both are led by the first side’s mage, so mages themselves are not priced.',
    fr: 'Les bandes mêlent toutes les factions, et sont toutes deux menées par le mage du premier camp : les mages eux-mêmes ne sont donc pas estimés.',
  }),

  field(setup, armies) {
    const mage = mageIn(setup.pack, bandOf(setup.pack, scenarioOf(setup).sides[0]!));
    return withSettings(
      fielding(setup, (army, seat) => ({
        ...army,
        band: [mage, ...armies[seat]!.map((figure) => ({ figure }))].slice(0, MOST.figures),
      })),
      UNLIMITED,
    );
  },

  /** A band that the new costs put over its points would be refused, so the allowance rises with them. */
  reprice(pack, costs) {
    const priced = (band: readonly Posting[]): number =>
      sum(band.map(({ figure }) => costs[figure] ?? pack.figures[figure]!.cost));
    const usual = Object.values(pack.factions).map((faction) => priced(usualBand(faction)));
    return {
      figures: costChanges(costs),
      ...scenarioChanges(pack.scenarios, (scenario) => {
        // A side with no band of its own may be given any faction at set-up.
        const bandPoints = Math.max(...scenario.sides.flatMap(({ band }) => (band ? priced(band) : usual)));
        return bandPoints > settingsOf(pack, scenario).bandPoints ? { bandPoints } : undefined;
      }),
    };
  },
};
