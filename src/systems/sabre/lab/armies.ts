import { scenarioOf, type Setup } from '../../../content/pack.ts';
import { fieldOf, pointOf, type Spot } from '../../../content/table.ts';
import type { Market } from '../../../contract/measures.ts';
import { sum } from '../../../dice/chance.ts';
import { pickOne, type Random } from '../../../dice/random.ts';
import { compass } from '../../../field/angle.ts';
import { aheadOf, offsetFrom, within, type Body } from '../../../field/body.ts';
import { CENTIMETRE } from '../../../field/length.ts';
import { boundsOf, contains } from '../../../field/polygon.ts';
import { obstacleUnder, onTable } from '../../../field/terrain.ts';
import { textsFrom } from '../../../text/words.ts';
import { bodyOf, homeOf } from '../pack/content.ts';
import { isCommander } from '../formations.ts';
import { MOST, type Force, type Posting, type SabrePack } from '../pack/schema.ts';
import { settings, type Settings } from '../settings/index.ts';

export const UNLIMITED = { forcePoints: settings.forcePoints.most };

/** Units that are drawn for a force, whether or not it can afford them. */
const DRAWS = 12;
const FILE = 2 * CENTIMETRE;

const wording = textsFrom({ ware: { en: '{name} ({list})', fr: '{name} ({list})' } });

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
function field(
  setup: Setup<SabrePack>,
  armies: readonly (readonly string[])[],
  lists: readonly string[] = [],
): Setup<SabrePack> {
  const { pack } = setup;
  const scenario = scenarioOf(setup);
  const ground = fieldOf(scenario.table, CENTIMETRE);
  const taken: Body[] = [];
  const sides = scenario.sides.map((force, seat): Force => {
    const { list: _, ...bare } = force;
    const facing = compass(homeOf(force, seat) + 180);
    const places = placesFor(force, facing);
    const units = armies[seat]!.flatMap((unit, index): Posting[] => {
      const entry = pack.units[unit]!;
      // Commanders start from the back.
      for (const at of isCommander(entry)
        ? places.toReversed().filter((__, place) => place >= places.length / 4)
        : places) {
        const posting = { id: `${force.id}-${index + 1}`, unit, at, facing };
        const body = bodyOf(entry, posting);
        if (
          taken.some((other) => within(other, body, CENTIMETRE)) ||
          !onTable(ground, body) ||
          obstacleUnder(ground, body)
        )
          continue;
        taken.push(body);
        return [posting];
      }
      return [];
    });
    return { ...bare, ...(lists[seat] && { list: lists[seat] }), units };
  });
  return { ...setup, pack: { ...pack, scenarios: { [setup.scenario]: { ...scenario, sides } } } };
}

function unitsOf({ units }: SabrePack, list: string, ...roles: string[]): string[] {
  return Object.keys(units).filter((id) => units[id]!.list === list && roles.includes(units[id]!.role));
}

/** B1, B2: its commanders first, and then whatever it can afford. */
function drawForce(pack: SabrePack, list: string, random: Random): string[] {
  const { forcePoints, mostCommanders } = pack.settings as Settings;
  const troops = unitsOf(pack, list, 'horse', 'foot');
  const force = [
    pickOne(random, unitsOf(pack, list, 'chief')),
    ...unitsOf(pack, list, 'deputy').slice(0, Math.min(1, mostCommanders - 1)),
  ];
  for (let draw = 0; draw < DRAWS; draw++) {
    force.push(pickOne(random, troops));
    if (draw > 0 && sum(force.map((id) => pack.units[id]!.cost)) > forcePoints) force.pop();
  }
  return force;
}

export function drawArmies(setup: Setup<SabrePack>, random: Random): Setup<SabrePack> {
  const { pack } = setup;
  const fit = Object.keys(pack.lists).filter(
    (list) => unitsOf(pack, list, 'chief').length > 0 && unitsOf(pack, list, 'horse', 'foot').length > 0,
  );
  if (fit.length === 0) return setup;
  const lists = [pickOne(random, fit), pickOne(random, fit)];
  return field(
    setup,
    lists.map((list) => drawForce(pack, list, random)),
    lists,
  );
}

export const market: Market<SabrePack> = {
  armySize: [4, 10],
  wares: ({ units, lists }) =>
    Object.entries(units)
      .filter(([, entry]) => !isCommander(entry))
      .map(([id, { name, list, cost }]) => ({
        id,
        name: wording('ware', { name, list: lists[list]!.name }),
        cost,
      })),
  basis: () => ({
    en: 'Forces mix every list, and both keep the commanders of the scenario’s first side, who are not priced.',
    fr: 'Les forces mêlent toutes les listes, et gardent toutes deux les commandants du premier camp du scénario, qui ne sont pas estimés.',
  }),
  field(setup, armies) {
    const commanders = scenarioOf(setup)
      .sides[0]!.units.map(({ unit }) => unit)
      .filter((id) => isCommander(setup.pack.units[id]!));
    const { pack } = field(
      setup,
      armies.map((army) => [...commanders, ...army].slice(0, MOST.units)),
    );
    return { ...setup, pack: { ...pack, settings: { ...pack.settings, ...UNLIMITED } } };
  },
  /** A force that the new costs put over its points would be refused, so the allowance rises with them. */
  reprice(pack, costs) {
    const costOf = ({ units }: Force): number =>
      sum(units.map(({ unit }) => costs[unit] ?? pack.units[unit]!.cost));
    const raised = Object.entries(pack.scenarios)
      .map(([id, scenario]) => ({ id, scenario, forcePoints: Math.max(...scenario.sides.map(costOf)) }))
      .filter(
        ({ scenario, forcePoints }) =>
          forcePoints >
          Number(scenario.settings.forcePoints ?? pack.settings.forcePoints ?? settings.forcePoints.default),
      );
    return {
      units: Object.fromEntries(Object.entries(costs).map(([id, cost]) => [id, { cost }])),
      ...(raised.length > 0 && {
        scenarios: Object.fromEntries(
          raised.map(({ id, forcePoints }) => [id, { settings: { forcePoints } }]),
        ),
      }),
    };
  },
};
