import { layoutOf, postedUnits, type Layout, type Posted } from '../../../content/forces.ts';
import { scenarioOf, type Setup } from '../../../content/pack.ts';
import { fieldOf, pointOf } from '../../../content/table.ts';
import type { Uniform } from '../../../contract/modern-look.ts';
import { bodyAt, type Body } from '../../../field/body.ts';
import { INCH } from '../../../field/length.ts';
import { groundOf, type Ground } from '../ground.ts';
import { footprintOf, kindOf, type Kind } from '../kinds.ts';
import type { Settings } from '../settings/index.ts';
import type { Force, PlatoonPack, PlatoonScenario, Posting, UnitEntry } from './schema.ts';

export { seatOf } from '../../../content/sides.ts';

/** All that never changes about one unit. */
export interface Profile extends Posted<Posting> {
  kind: Kind;
  start: Body;
}

export interface Content extends Layout {
  pack: PlatoonPack;
  scenario: PlatoonScenario;
  settings: Settings;
  ground: Ground;
  profiles: readonly Profile[];
  /** Each profile's, by slot. */
  kinds: readonly Kind[];
}

export function bodyOf(entry: UnitEntry, { at, facing }: Posting): Body {
  return bodyAt(footprintOf(entry), pointOf(at, INCH), facing);
}

/** P1: whether a force of this list may take a unit. */
export function isInList({ lists }: PlatoonPack, list: string | undefined, entry: UnitEntry): boolean {
  return list === undefined || entry.list === list || entry.list === lists[list]?.builtOn;
}

/** P1: a force dresses as its own list does, even in the units that it takes from another. */
export function uniformOf({ lists }: PlatoonPack, entry: UnitEntry, force?: Force): Uniform {
  return lists[force?.list ?? entry.list]?.uniform ?? 'american';
}

export function contentOf(pack: PlatoonPack, scenario: PlatoonScenario, settings: Settings): Content {
  const profiles = postedUnits(pack.units, scenario.sides).map((unit): Profile => {
    const entry = pack.units[unit.posting.unit]!;
    return { kind: kindOf(pack, settings, entry), start: bodyOf(entry, unit.posting), ...unit };
  });
  return {
    pack,
    scenario,
    settings,
    ground: groundOf(fieldOf(scenario.table, INCH), settings),
    ...layoutOf(scenario, INCH),
    profiles,
    kinds: profiles.map(({ kind }) => kind),
  };
}

export function prepare(setup: Setup<PlatoonPack>): Content {
  return contentOf(setup.pack, scenarioOf(setup), { ...(setup.pack.settings as Settings) });
}
