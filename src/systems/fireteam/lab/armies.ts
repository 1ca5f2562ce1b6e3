import { scenarioOf, type Setup } from '../../../content/pack.ts';
import { fieldOf, pointOf } from '../../../content/table.ts';
import type { Market } from '../../../contract/measures.ts';
import { repricedForces } from '../../../contract/repricing.ts';
import { sum } from '../../../dice/chance.ts';
import { pickOne, type Random } from '../../../dice/random.ts';
import { offsetFrom, within, type Body } from '../../../field/body.ts';
import { INCH } from '../../../field/length.ts';
import { whole } from '../../../field/point.ts';
import { obstacleUnder, onTable } from '../../../field/terrain.ts';
import { bodiesOf } from '../pack/content.ts';
import { has, kindOf } from '../kinds.ts';
import type { FireteamPack, Force, Posting } from '../pack/schema.ts';
import { settings, type Settings } from '../settings/index.ts';

export const UNLIMITED = { forcePoints: settings.forcePoints.most };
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
function field(setup: Setup<FireteamPack>, armies: readonly (readonly string[])[]): Setup<FireteamPack> {
  const { pack } = setup;
  const scenario = scenarioOf(setup);
  const ground = fieldOf(scenario.table, INCH);
  const taken: Body[] = [];
  const hasRoom = (body: Body): boolean =>
    onTable(ground, body) &&
    !obstacleUnder(ground, body) &&
    !taken.some((other) => within(other, body, INCH / 2));
  const commands = (unit: string): boolean =>
    has(kindOf(pack, pack.settings as Settings, pack.units[unit]!), 'commander');
  const sides = scenario.sides.map((force, seat): Force => {
    const { army: _army, zone: _zone, ...bare } = force;
    const places = placesFor(force);
    const { facing } = force.units[0]!;
    const commander = armies[seat]!.findIndex(commands);
    const units = armies[seat]!.flatMap((unit, index) => {
      const entry = pack.units[unit]!;
      const at = places.find((spot) => bodiesOf(entry, { at: spot, facing }).every(hasRoom));
      if (!at || (index > commander && commands(unit))) return [];
      taken.push(...bodiesOf(entry, { at, facing }));
      return [{ id: `${force.id}-${index + 1}`, unit, at, facing }];
    });
    return { ...bare, units };
  });
  return { ...setup, pack: { ...pack, scenarios: { [setup.scenario]: { ...scenario, sides } } } };
}

/** Whatever it can afford, from one army. */
function drawForce({ units, settings: { forcePoints } }: FireteamPack, random: Random): string[] {
  const { army } = pickOne(random, Object.values(units));
  const everyone = Object.keys(units).filter((id) => units[id]!.army === army);
  const force: string[] = [];
  for (let draw = 0; draw < DRAWS; draw++) {
    force.push(pickOne(random, everyone));
    if (draw > 0 && sum(force.map((id) => units[id]!.cost)) > Number(forcePoints)) force.pop();
  }
  return force;
}

export function drawArmies(setup: Setup<FireteamPack>, random: Random): Setup<FireteamPack> {
  return field(setup, [drawForce(setup.pack, random), drawForce(setup.pack, random)]);
}

export const market: Market<FireteamPack> = {
  armySize: [3, 5],
  wares: ({ units }) => Object.entries(units).map(([id, { name, cost }]) => ({ id, name, cost })),
  basis: () => ({
    en: 'Forces mix every army, and fight under the scenario’s edition, so bulk and suppression are priced only in an edition 3 scenario.',
    fr: 'Les forces mêlent toutes les armées et jouent l’édition du scénario : encombrement et suppression ne sont donc estimés que dans un scénario de l’édition 3.',
  }),
  field(setup, armies) {
    const { pack } = field(setup, armies);
    return { ...setup, pack: { ...pack, settings: { ...pack.settings, ...UNLIMITED } } };
  },
  reprice: (pack, costs) => repricedForces(pack, costs, settings.forcePoints.default),
};
