import { scenarioOf } from '../../../content/pack.ts';
import { fieldOf } from '../../../content/table.ts';
import { restaged } from '../../../contract/lab/armies.ts';
import { pickOne, type Random } from '../../../dice/random.ts';
import { CENTIMETRE } from '../../../field/length.ts';
import { costOf, personalityLimit, priceOf, specialRulesOf } from '../bands.ts';
import { musterOf } from '../muster.ts';
import type { Army, BandEntry, WarbandPack } from '../pack/schema.ts';
import type { Settings } from '../settings/index.ts';
import type { Warband } from '../state.ts';

/** Figures that are drawn for a band, whether or not it can afford them. */
const DRAWS = 40;
/** One band in this many is a horde, so that the rules for large bands are played too. */
const HORDES = 4;
/** The share of its points that a band keeps for summoning. */
const POOL_SHARE = 10;

/** Whether a figure has a special rule that only a large band can use. */
function servesHordes(pack: WarbandPack, id: string): boolean {
  return specialRulesOf(pack, pack.figures[id]!).some(({ effects }) =>
    effects.some(({ when }) => when.includes('inLargeBand')),
  );
}

function drawBand(pack: WarbandPack, army: Army, random: Random): BandEntry {
  const settings = pack.settings as Settings;
  const everyone = Object.keys(pack.figures);
  const horde = random.below(HORDES) === 0;
  const band: BandEntry = {
    name: army.name,
    figures: [],
    pool: horde ? 0 : Math.floor(settings.bandPoints / POOL_SHARE),
  };
  const enlist = (suited: readonly string[]): void => {
    band.figures.push({ figure: pickOne(random, suited.length > 0 ? suited : everyone), count: 1 });
    const { cost, personalities } = priceOf(pack, settings, band);
    if (cost > settings.bandPoints || personalities > personalityLimit(settings)) band.figures.pop();
  };
  if (horde) enlist(everyone.filter((id) => servesHordes(pack, id)));
  const each = (settings.bandPoints - priceOf(pack, settings, band).cost) / settings.squadsOver;
  const suited = horde
    ? everyone.filter((id) => costOf(pack, settings, pack.figures[id]!) <= each)
    : everyone;
  for (let draw = 0; draw < DRAWS; draw++) enlist(suited);
  return band;
}

/** Legal bands of any figures, whose casters pick their own lists. Figures that their zone cannot hold stay at home. */
export function drawArmies(setup: Warband['setup'], random: Random): Warband['setup'] {
  const { pack } = setup;
  const scenario = scenarioOf(setup);
  const field = fieldOf(scenario.table, CENTIMETRE);
  const sides = scenario.sides.map((army) => ({ ...army, band: army.id, at: [] }));
  const bands = Object.fromEntries(sides.map((army) => [army.band, drawBand(pack, army, random)]));
  const drawn = restaged({ ...setup, pack: { ...pack, bands } }, { sides });
  for (const army of sides) {
    const { recruits } = musterOf(drawn.pack, field, army);
    const band = bands[army.band]!;
    band.figures = band.figures.filter((_, index) => recruits[index]!.body);
  }
  return drawn;
}
