import { scenarioOf, type Setup } from '../../../content/pack.ts';
import { fieldOf, pointOf, type Spot } from '../../../content/table.ts';
import { costOfUnits, Quartermaster, recruit, restaged } from '../../../contract/lab/armies.ts';
import { pickOne, type Random } from '../../../dice/random.ts';
import { compass } from '../../../field/angle.ts';
import { aheadOf, offsetFrom } from '../../../field/body.ts';
import { CENTIMETRE } from '../../../field/length.ts';
import { boundsOf, contains } from '../../../field/polygon.ts';
import { bodyOf, homeOf } from '../pack/content.ts';
import { isCommander } from '../formations.ts';
import type { Force, Posting, SabrePack } from '../pack/schema.ts';
import type { Settings } from '../settings/index.ts';

/** Units that are drawn for a force after its first, whether or not it can afford them. */
const DRAWS = 11;
const FILE = 2 * CENTIMETRE;

/** Places in a side's zone, or round its units if it has none: the front first, from the middle outward. */
function placesFor({ zone, units }: Force, facing: number): Spot[] {
  const outline = (zone ?? units.map(({ at }) => at)).map((spot) => pointOf(spot, CENTIMETRE));
  const { left, right, top, bottom } = boundsOf(outline);
  const middle = { x: (left + right) >> 1, y: (top + bottom) >> 1, facing };
  const front = Math.max(...outline.map((point) => aheadOf(middle, point)));
  const steps = Array.from(
    { length: Math.ceil(Math.max(right - left, bottom - top) / FILE) + 1 },
    (_, step) => step,
  );
  return steps
    .flatMap((rank) =>
      steps.map((file) =>
        offsetFrom(middle, Math.ceil(file / 2) * (file % 2 ? FILE : -FILE), front - (rank + 1) * FILE),
      ),
    )
    .filter((point) => !zone || contains(outline, point))
    .map(({ x, y }) => [x / CENTIMETRE, y / CENTIMETRE]);
}

/** The scenario with other forces, each unit in the first place that has room for it. One that finds none stays at home. */
export function fielding(
  setup: Setup<SabrePack>,
  armies: readonly (readonly string[])[],
  lists: readonly string[] = [],
): Setup<SabrePack> {
  const { pack } = setup;
  const scenario = scenarioOf(setup);
  const ground = fieldOf(scenario.table, CENTIMETRE);
  const quartermaster = new Quartermaster(CENTIMETRE);
  const sides = scenario.sides.map((force, seat): Force => {
    const { list: _, ...bare } = force;
    const facing = compass(homeOf(force, seat) + 180);
    const places = placesFor(force, facing);
    // Commanders start from the back.
    const rear = places.toReversed().filter((__, place) => place >= places.length / 4);
    const units = armies[seat]!.flatMap((unit, index): Posting[] => {
      const entry = pack.units[unit]!;
      const posted = (at: Spot): Posting => ({ id: `${force.id}-${index + 1}`, unit, at, facing });
      const at = quartermaster.claim(ground, isCommander(entry) ? rear : places, (place) => [
        bodyOf(entry, posted(place)),
      ]);
      return at ? [posted(at)] : [];
    });
    return { ...bare, ...(lists[seat] && { list: lists[seat] }), units };
  });
  return restaged(setup, { sides });
}

function unitsOf({ units }: SabrePack, list: string, ...roles: string[]): string[] {
  return Object.keys(units).filter((id) => units[id]!.list === list && roles.includes(units[id]!.role));
}

/** B1, B2: its commanders and one unit, and then whatever it can afford. */
function drawForce(pack: SabrePack, list: string, random: Random): string[] {
  const { forcePoints, mostCommanders } = pack.settings as Settings;
  const troops = unitsOf(pack, list, 'horse', 'foot');
  const core = [
    pickOne(random, unitsOf(pack, list, 'chief')),
    ...unitsOf(pack, list, 'deputy').slice(0, Math.min(1, mostCommanders - 1)),
    pickOne(random, troops),
  ];
  return recruit(
    core,
    DRAWS,
    () => pickOne(random, troops),
    (force) => costOfUnits(pack, force) <= forcePoints,
  );
}

export function drawArmies(setup: Setup<SabrePack>, random: Random): Setup<SabrePack> {
  const { pack } = setup;
  const fit = Object.keys(pack.lists).filter(
    (list) => unitsOf(pack, list, 'chief').length > 0 && unitsOf(pack, list, 'horse', 'foot').length > 0,
  );
  if (fit.length === 0) return setup;
  const lists = [pickOne(random, fit), pickOne(random, fit)];
  return fielding(
    setup,
    lists.map((list) => drawForce(pack, list, random)),
    lists,
  );
}
