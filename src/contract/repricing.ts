import type { Settings } from '../content/settings.ts';
import { sum } from '../dice/chance.ts';
import type { PackChanges } from './measures.ts';

/** A pack whose scenarios list units by kind, under a limit that is the setting `forcePoints`. */
interface ListedPack {
  settings: Settings;
  units: Readonly<Record<string, { cost: number }>>;
  scenarios: Readonly<
    Record<string, { settings: Settings; sides: readonly { units: readonly { unit: string }[] }[] }>
  >;
}

/** New costs, as a house rule. A force that they put over its points would be refused, so the allowance rises with them. */
export function repricedForces(
  pack: ListedPack,
  costs: Readonly<Record<string, number>>,
  usualPoints: number,
): PackChanges {
  const scenarios = Object.entries(pack.scenarios).flatMap(([id, { sides, settings }]) => {
    const forcePoints = Math.max(
      ...sides.map(({ units }) => sum(units.map(({ unit }) => costs[unit] ?? pack.units[unit]!.cost))),
    );
    const allowed = Number(settings.forcePoints ?? pack.settings.forcePoints ?? usualPoints);
    return forcePoints > allowed ? [[id, { settings: { forcePoints } }] as const] : [];
  });
  return {
    units: Object.fromEntries(Object.entries(costs).map(([id, cost]) => [id, { cost }])),
    ...(scenarios.length > 0 && { scenarios: Object.fromEntries(scenarios) }),
  };
}
