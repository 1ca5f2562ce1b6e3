import type { Settings } from '../../content/settings.ts';
import { sum } from '../../dice/chance.ts';
import type { Text } from '../../text/language.ts';
import { textsFrom } from '../../text/words.ts';
import type { PackChanges, Ware } from '../measures.ts';

type Costs = Readonly<Record<string, number>>;

const wording = textsFrom({ ware: { en: '{name} ({list})', fr: '{name} ({list})' } });

/** Each entry of a pack's table, at its own cost. */
export function waresIn(table: Readonly<Record<string, { name: Text; cost: number }>>): Ware[] {
  return Object.entries(table).map(([id, { name, cost }]) => ({ id, name, cost }));
}

/** Each unit under the name of its list too, since two lists may have units of one name. */
export function listedWares({
  units,
  lists,
}: {
  units: Readonly<Record<string, { name: Text; list: string; cost: number }>>;
  lists: Readonly<Record<string, { name: Text }>>;
}): Ware[] {
  return Object.entries(units).map(([id, { name, list, cost }]) => ({
    id,
    name: wording('ware', { name, list: lists[list]!.name }),
    cost,
  }));
}

/** New costs, to lay over one of a pack's tables. */
export function costChanges(costs: Costs): Record<string, { cost: number }> {
  return Object.fromEntries(Object.entries(costs).map(([id, cost]) => [id, { cost }]));
}

/** New settings for those of a pack's scenarios that need any. */
export function scenarioChanges<Entry>(
  scenarios: Readonly<Record<string, Entry>>,
  settingsFor: (scenario: Entry) => Settings | undefined,
): PackChanges {
  const changes = Object.entries(scenarios).flatMap(([id, scenario]) => {
    const settings = settingsFor(scenario);
    return settings ? [[id, { settings }] as const] : [];
  });
  return changes.length > 0 ? { scenarios: Object.fromEntries(changes) } : {};
}

/** A pack whose scenarios list units by kind, under a limit that is the setting `forcePoints`. */
interface ListedPack {
  settings: Settings;
  units: Readonly<Record<string, { cost: number }>>;
  scenarios: Readonly<
    Record<string, { settings: Settings; sides: readonly { units: readonly { unit: string }[] }[] }>
  >;
}

/** New costs, as a house rule. A force that they put over its points would be refused, so the allowance rises with them. */
export function repricedForces(pack: ListedPack, costs: Costs, usualPoints: number): PackChanges {
  return {
    units: costChanges(costs),
    ...scenarioChanges(pack.scenarios, ({ sides, settings }) => {
      const forcePoints = Math.max(
        ...sides.map(({ units }) => sum(units.map(({ unit }) => costs[unit] ?? pack.units[unit]!.cost))),
      );
      const allowed = Number(settings.forcePoints ?? pack.settings.forcePoints ?? usualPoints);
      return forcePoints > allowed ? { forcePoints } : undefined;
    }),
  };
}
