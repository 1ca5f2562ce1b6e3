import { scenarioOf, type Setup } from '../../../content/pack.ts';
import { fieldOf, pointOf, type Spot } from '../../../content/table.ts';
import { costOfUnits, Quartermaster, recruit, restaged } from '../../../contract/lab/armies.ts';
import { pickOne, type Random } from '../../../dice/random.ts';
import { INCH } from '../../../field/length.ts';
import { boundsOf, contains } from '../../../field/polygon.ts';
import { groundOf } from '../ground.ts';
import { driveOf } from '../kinds.ts';
import { bodyOf, isInList } from '../pack/content.ts';
import type { Force, PlatoonPack, Posting } from '../pack/schema.ts';
import type { Settings } from '../settings/index.ts';

/** Units that are drawn for a force, whether or not it can afford them. */
const DRAWS = 14;
/** In inches. */
const FILE = 3;

/** Places in a side's zone, or round its units if it has none, from the middle outward. */
function placesFor({ zone, units }: Force): Posting['at'][] {
  const outline = (zone ?? units.filter(({ aboard }) => aboard === undefined).map(({ at }) => at)).map(
    (spot) => pointOf(spot, INCH),
  );
  const { left, right, top, bottom } = boundsOf(outline);
  const [x, y] = [(left + right) / 2 / INCH, (top + bottom) / 2 / INCH];
  const steps = (span: number): number[] =>
    Array.from(
      { length: 2 * Math.ceil(span / INCH / FILE / 2) + 1 },
      (_, step) => Math.ceil(step / 2) * (step % 2 ? FILE : -FILE),
    );
  // Each side fills its zone the same way as it sees it, so that a symmetric table stays fair.
  const way = units[0]!.facing < 90 || units[0]!.facing >= 270 ? 1 : -1;
  const spots = steps(bottom - top).flatMap((down) =>
    steps(right - left).map((across): Posting['at'] => [x + way * across, y - way * down]),
  );
  return zone ? spots.filter((spot) => contains(outline, pointOf(spot, INCH))) : spots;
}

/** The scenario with other forces, each unit in the first place that has room for it. One that finds none stays at home. */
export function fielding(
  setup: Setup<PlatoonPack>,
  armies: readonly (readonly string[])[],
  lists: readonly (string | undefined)[] = [],
): Setup<PlatoonPack> {
  const { pack } = setup;
  const scenario = scenarioOf(setup);
  const { barriers } = groundOf(fieldOf(scenario.table, INCH), pack.settings as Settings);
  const quartermaster = new Quartermaster(INCH / 2);
  const sides = scenario.sides.map((force, seat): Force => {
    const { list: _, ...bare } = force;
    const places = placesFor(force);
    const facing = force.units.find(({ aboard }) => aboard === undefined)!.facing;
    const units = armies[seat]!.flatMap((unit, index) => {
      const entry = pack.units[unit]!;
      const posted = (at: Spot): Posting => ({ id: `${force.id}-${index + 1}`, unit, at, facing });
      const at = quartermaster.claim(barriers[driveOf(entry)], places, (place) => [
        bodyOf(entry, posted(place)),
      ]);
      return at ? [posted(at)] : [];
    });
    return { ...bare, ...(lists[seat] && { list: lists[seat] }), units };
  });
  return restaged(setup, { sides });
}

/** P1: its squads first, and then whatever it can afford. */
function drawForce(pack: PlatoonPack, list: string, random: Random): string[] {
  const { forcePoints, leastSquads } = pack.settings as Settings;
  const everyone = Object.keys(pack.units).filter((id) => isInList(pack, list, pack.units[id]!));
  const squads = everyone.filter((id) => pack.units[id]!.role === 'squad');
  const needed = Math.max(1, leastSquads);
  return recruit<string>(
    [],
    DRAWS,
    (force) => pickOne(random, force.length < needed ? squads : everyone),
    (force) => force.length <= needed || costOfUnits(pack, force) <= forcePoints,
  );
}

export function drawArmies(setup: Setup<PlatoonPack>, random: Random): Setup<PlatoonPack> {
  const { pack } = setup;
  const fit = Object.keys(pack.lists).filter((list) =>
    Object.values(pack.units).some((entry) => entry.role === 'squad' && isInList(pack, list, entry)),
  );
  if (fit.length === 0) return setup;
  const lists = [pickOne(random, fit), pickOne(random, fit)];
  return fielding(
    setup,
    lists.map((list) => drawForce(pack, list, random)),
    lists,
  );
}
