import { scenarioOf, type Pack, type Setup } from '../../content/pack.ts';
import type { Settings } from '../../content/settings.ts';
import type { Spot } from '../../content/table.ts';
import { sum } from '../../dice/chance.ts';
import { within, type Body } from '../../field/body.ts';
import type { Length } from '../../field/length.ts';
import { obstacleUnder, onTable, type Field } from '../../field/terrain.ts';

/** A set-up with part of its scenario changed, such as its sides. The pack keeps no other scenario. */
export function restaged<P extends Pack>(
  setup: Setup<P>,
  changes: Partial<P['scenarios'][string]>,
): Setup<P> {
  const scenarios = { [setup.scenario]: { ...scenarioOf(setup), ...changes } };
  return { ...setup, pack: { ...setup.pack, scenarios } };
}

export function withSettings<P extends Pack>(setup: Setup<P>, settings: Settings): Setup<P> {
  return { ...setup, pack: { ...setup.pack, settings: { ...setup.pack.settings, ...settings } } };
}

/** In a duel, each side has one unit. */
export function isDuel(armies: readonly (readonly string[])[]): boolean {
  return armies.flat().length === 2;
}

/** An army grown from a core by so many draws, each of which is kept if the army is still allowed with it. */
export function recruit<Unit>(
  core: readonly Unit[],
  draws: number,
  draw: (army: readonly Unit[]) => Unit,
  isAllowed: (army: readonly Unit[]) => boolean,
): Unit[] {
  const army = [...core];
  for (let drawn = 0; drawn < draws; drawn++) {
    army.push(draw(army));
    if (!isAllowed(army)) army.pop();
  }
  return army;
}

export function costOfUnits(
  { units }: { units: Readonly<Record<string, { cost: number }>> },
  ids: readonly string[],
): number {
  return sum(ids.map((id) => units[id]!.cost));
}

/** Finds room on a table for one unit after another, with a gap between them. */
export class Quartermaster {
  private readonly gap: Length;
  private readonly taken: Body[] = [];

  constructor(gap: Length) {
    this.gap = gap;
  }

  /** Takes the first of some places that has room for all of a unit's bases, if any has. */
  claim(ground: Field, places: readonly Spot[], basesAt: (place: Spot) => readonly Body[]): Spot | undefined {
    const hasRoom = (base: Body): boolean =>
      onTable(ground, base) &&
      !obstacleUnder(ground, base) &&
      !this.taken.some((other) => within(other, base, this.gap));
    const found = places.find((place) => basesAt(place).every(hasRoom));
    if (found) this.taken.push(...basesAt(found));
    return found;
  }
}
