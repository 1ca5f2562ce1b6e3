import { scenarioOf } from '../../content/pack.ts';
import { fieldOf } from '../../content/table.ts';
import type { Measures } from '../../contract/system.ts';
import { pickOne, type Random } from '../../dice/random.ts';
import { CENTIMETRE } from '../../field/length.ts';
import { costOf, personalityLimit, priceOf } from './bands.ts';
import { musterOf } from './muster.ts';
import type { Army, BandEntry, WarbandPack } from './pack.ts';
import type { Settings } from './settings/index.ts';
import type { Warband } from './state.ts';

/** Figures that are drawn for a band, whether or not it can afford them. */
const DRAWS = 40;
/** One band in this many is a horde, so that the rules for large bands are played too. */
const HORDES = 4;
/** The share of its points that a band keeps for summoning. */
const POOL_SHARE = 10;

function drawBand(pack: WarbandPack, army: Army, random: Random): BandEntry {
  const settings = pack.settings as Settings;
  const band: BandEntry = {
    name: army.name,
    figures: [],
    pool: Math.floor(settings.bandPoints / POOL_SHARE),
  };
  const everyone = Object.keys(pack.figures);
  const cheap = everyone.filter(
    (id) => costOf(pack, settings, pack.figures[id]!) * (settings.squadsOver + 1) < settings.bandPoints,
  );
  const horde = cheap.length > 0 && random.below(HORDES) === 0;
  for (let draw = 0; draw < DRAWS; draw++) {
    band.figures.push({ figure: pickOne(random, horde && draw > 0 ? cheap : everyone), count: 1 });
    const { cost, personalities } = priceOf(pack, settings, band);
    if (cost > settings.bandPoints || personalities > personalityLimit(settings)) band.figures.pop();
  }
  return band;
}

export const measures: Measures<Warband> = {
  count: (_, { board }) => ({
    unitsLost: board.lost.filter(({ summoned }) => !summoned).length,
    gruesomeKills: board.lost.filter(({ fate }) => fate === 'gruesome').length,
    fled: board.lost.filter(({ fate }) => fate === 'fled').length,
    summoned: [...board.figures, ...board.lost].filter(({ summoned }) => summoned).length,
  }),

  abilityUsed(event) {
    if (event.type === 'casts') return event.spell;
    return event.type === 'ability' ? event.ability : undefined;
  },

  /** Legal bands of any figures, whose casters pick their own lists. Figures that their zone cannot hold stay at home. */
  drawArmies(setup, random) {
    const { pack } = setup;
    const scenario = scenarioOf(setup);
    const field = fieldOf(scenario.table, CENTIMETRE);
    const sides = scenario.sides.map((army) => ({ ...army, band: army.id, at: [] }));
    const bands = Object.fromEntries(sides.map((army) => [army.band, drawBand(pack, army, random)]));
    const drawn = { ...pack, bands, scenarios: { [setup.scenario]: { ...scenario, sides } } };
    for (const army of sides) {
      const { recruits } = musterOf(drawn, field, army);
      const band = bands[army.band]!;
      band.figures = band.figures.filter((_, index) => recruits[index]!.body);
    }
    return { ...setup, pack: drawn };
  },
};
