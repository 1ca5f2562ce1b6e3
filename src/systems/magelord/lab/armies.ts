import { scenarioOf, type Setup } from '../../../content/pack.ts';
import { fieldOf } from '../../../content/table.ts';
import { recruit, restaged } from '../../../contract/lab/armies.ts';
import { pickOne, type Random } from '../../../dice/random.ts';
import { INCH } from '../../../field/length.ts';
import { bandOf, costOf, countOf, settingsOf, usualBand } from '../bands.ts';
import { musterOf } from '../muster.ts';
import type { Army, MagelordPack, Posting } from '../pack/schema.ts';

/** Figures that are drawn for a band, whether or not it can afford them. */
const DRAWS = 24;

/** The scenario with other bands. Figures that their zone cannot hold stay at home. */
export function fielding(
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
  return restaged(setup, { sides });
}

export function mageIn(pack: MagelordPack, band: readonly Posting[]): Posting {
  return { figure: band.find(({ figure }) => pack.figures[figure]!.rank === 'mage')!.figure };
}

/** M2, M7: a faction's mage, and whatever of that faction it can afford. */
function drawBand(pack: MagelordPack, faction: string, random: Random): Posting[] {
  const { bandPoints, mostCommanders } = settingsOf(pack);
  const followers = Object.keys(pack.figures).filter(
    (id) => pack.figures[id]!.faction === faction && pack.figures[id]!.rank !== 'mage',
  );
  return recruit(
    [mageIn(pack, usualBand(pack.factions[faction]!))],
    followers.length > 0 ? DRAWS : 0,
    () => ({ figure: pickOne(random, followers) }),
    (band) => costOf(pack, band) <= bandPoints && countOf(pack, band, 'commander') <= mostCommanders,
  );
}

export function drawArmies(setup: Setup<MagelordPack>, random: Random): Setup<MagelordPack> {
  return fielding(setup, (army) => {
    const faction = pickOne(random, Object.keys(setup.pack.factions));
    return { ...army, faction, band: drawBand(setup.pack, faction, random) };
  });
}
