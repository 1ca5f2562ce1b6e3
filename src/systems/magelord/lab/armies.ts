import { scenarioOf, type Setup } from '../../../content/pack.ts';
import { fieldOf } from '../../../content/table.ts';
import type { Market } from '../../../contract/measures.ts';
import { sum } from '../../../dice/chance.ts';
import { pickOne, type Random } from '../../../dice/random.ts';
import { INCH } from '../../../field/length.ts';
import { bandOf, costOf, countOf, musterOf, settingsOf, usualBand } from '../bands.ts';
import { MOST, type Army, type MagelordPack, type Posting } from '../pack/schema.ts';
import { settings } from '../settings/index.ts';

export const UNLIMITED = {
  bandPoints: settings.bandPoints.most,
  mostCommanders: settings.mostCommanders.most,
  mixedBands: true,
};

/** Figures that are drawn for a band, whether or not it can afford them. */
const DRAWS = 24;

/** The scenario with other bands. Figures that their zone cannot hold stay at home. */
function fielding(
  setup: Setup<MagelordPack>,
  change: (army: Army, seat: number) => Army,
): Setup<MagelordPack> {
  const { pack } = setup;
  const scenario = scenarioOf(setup);
  const field = fieldOf(scenario.table, INCH);
  const sides = scenario.sides.map(change).map((army) => {
    const recruits = musterOf(pack, field, army);
    return { ...army, band: bandOf(pack, army).filter((_, index) => recruits[index]!.body) };
  });
  return { ...setup, pack: { ...pack, scenarios: { [setup.scenario]: { ...scenario, sides } } } };
}

function mageIn(pack: MagelordPack, band: readonly Posting[]): Posting {
  return { figure: band.find(({ figure }) => pack.figures[figure]!.rank === 'mage')!.figure };
}

/** M2, M7: a faction's mage, and whatever of that faction it can afford. */
function drawBand(pack: MagelordPack, faction: string, random: Random): Posting[] {
  const { bandPoints, mostCommanders } = settingsOf(pack);
  const followers = Object.keys(pack.figures).filter(
    (id) => pack.figures[id]!.faction === faction && pack.figures[id]!.rank !== 'mage',
  );
  const band = [mageIn(pack, usualBand(pack.factions[faction]!))];
  for (let draw = 0; draw < DRAWS && followers.length > 0; draw++) {
    band.push({ figure: pickOne(random, followers) });
    if (costOf(pack, band) > bandPoints || countOf(pack, band, 'commander') > mostCommanders) band.pop();
  }
  return band;
}

export function drawArmies(setup: Setup<MagelordPack>, random: Random): Setup<MagelordPack> {
  return fielding(setup, (army) => {
    const faction = pickOne(random, Object.keys(setup.pack.factions));
    return { ...army, faction, band: drawBand(setup.pack, faction, random) };
  });
}

export const market: Market<MagelordPack> = {
  armySize: [4, 10],
  wares: ({ figures }) =>
    Object.entries(figures)
      .filter(([, { rank }]) => rank !== 'mage')
      .map(([id, { name, cost }]) => ({ id, name, cost })),
  basis: () => ({
    en: 'Bands mix every faction, and both are led by the first side’s mage, so mages themselves are not priced.',
    fr: 'Les bandes mêlent toutes les factions, et sont toutes deux menées par le mage du premier camp : les mages eux-mêmes ne sont donc pas estimés.',
  }),

  field(setup, armies) {
    const mage = mageIn(setup.pack, bandOf(setup.pack, scenarioOf(setup).sides[0]!));
    const { pack } = fielding(setup, (army, seat) => ({
      ...army,
      band: [mage, ...armies[seat]!.map((figure) => ({ figure }))].slice(0, MOST.figures),
    }));
    return { ...setup, pack: { ...pack, settings: { ...pack.settings, ...UNLIMITED } } };
  },

  /** A band that the new costs put over its points would be refused, so the allowance rises with them. */
  reprice(pack, costs) {
    const priced = (band: readonly Posting[]): number =>
      sum(band.map(({ figure }) => costs[figure] ?? pack.figures[figure]!.cost));
    const usual = Object.values(pack.factions).map((faction) => priced(usualBand(faction)));
    const scenarios = Object.entries(pack.scenarios).flatMap(([id, scenario]) => {
      // A side with no band of its own may be given any faction at set-up.
      const bandPoints = Math.max(...scenario.sides.flatMap(({ band }) => (band ? priced(band) : usual)));
      return bandPoints > settingsOf(pack, scenario).bandPoints
        ? [[id, { settings: { bandPoints } }] as const]
        : [];
    });
    return {
      figures: Object.fromEntries(Object.entries(costs).map(([id, cost]) => [id, { cost }])),
      ...(scenarios.length > 0 && { scenarios: Object.fromEntries(scenarios) }),
    };
  },
};
