import { scenarioOf, type Setup } from '../../../content/pack.ts';
import { fieldOf, pointOf } from '../../../content/table.ts';
import { costOfUnits, Quartermaster, recruit, restaged } from '../../../contract/lab/armies.ts';
import { sum } from '../../../dice/chance.ts';
import { pickOne, type Random } from '../../../dice/random.ts';
import { offsetFrom } from '../../../field/body.ts';
import { INCH } from '../../../field/length.ts';
import { whole } from '../../../field/point.ts';
import { bodiesOf } from '../pack/content.ts';
import { has, kindOf } from '../kinds.ts';
import type { FireteamPack, Force, Posting } from '../pack/schema.ts';
import type { Settings } from '../settings/index.ts';

/** Units that are drawn for a force, whether or not it can afford them. */
const DRAWS = 12;
const FILES = Array.from({ length: 41 }, (_, step) => Math.ceil(step / 2) * (step % 2 ? INCH : -INCH));
const RANKS = [0, -1, 1, 3, 5].map((rank) => rank * INCH);

/** Places about the middle of a force as it stands, which turn with it, so that a symmetric table stays fair. */
function placesFor({ units }: Force): Posting['at'][] {
  const points = units.map(({ at }) => pointOf(at, INCH));
  const mean = (axis: 'x' | 'y'): number => whole(sum(points.map((point) => point[axis])) / points.length);
  const middle = { x: mean('x'), y: mean('y'), facing: units[0]!.facing };
  return RANKS.flatMap((ahead) => FILES.map((right) => offsetFrom(middle, right, ahead))).map(({ x, y }) => [
    x / INCH,
    y / INCH,
  ]);
}

/** The scenario with other forces, each unit in the first place with room for it. One that finds none stays at home, as does a second commander. */
export function fielding(
  setup: Setup<FireteamPack>,
  armies: readonly (readonly string[])[],
): Setup<FireteamPack> {
  const { pack } = setup;
  const scenario = scenarioOf(setup);
  const ground = fieldOf(scenario.table, INCH);
  const quartermaster = new Quartermaster(INCH / 2);
  const commands = (unit: string): boolean =>
    has(kindOf(pack, pack.settings as Settings, pack.units[unit]!), 'commander');
  const sides = scenario.sides.map((force, seat): Force => {
    const { army: _army, zone: _zone, ...bare } = force;
    const places = placesFor(force);
    const { facing } = force.units[0]!;
    const commander = armies[seat]!.findIndex(commands);
    const units = armies[seat]!.flatMap((unit, index) => {
      if (index > commander && commands(unit)) return [];
      const at = quartermaster.claim(ground, places, (place) =>
        bodiesOf(pack.units[unit]!, { at: place, facing }),
      );
      return at ? [{ id: `${force.id}-${index + 1}`, unit, at, facing }] : [];
    });
    return { ...bare, units };
  });
  return restaged(setup, { sides });
}

/** Whatever it can afford, from one army. */
function drawForce({ units, settings: { forcePoints } }: FireteamPack, random: Random): string[] {
  const { army } = pickOne(random, Object.values(units));
  const everyone = Object.keys(units).filter((id) => units[id]!.army === army);
  return recruit<string>(
    [],
    DRAWS,
    () => pickOne(random, everyone),
    (force) => force.length === 1 || costOfUnits({ units }, force) <= Number(forcePoints),
  );
}

export function drawArmies(setup: Setup<FireteamPack>, random: Random): Setup<FireteamPack> {
  return fielding(setup, [drawForce(setup.pack, random), drawForce(setup.pack, random)]);
}
