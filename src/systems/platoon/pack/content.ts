import { scenarioOf, type Setup } from '../../../content/pack.ts';
import { fieldOf, pointOf } from '../../../content/table.ts';
import type { Uniform } from '../../../contract/modern-look.ts';
import type { Seat } from '../../../engine/seats.ts';
import { bodyAt, type Body } from '../../../field/body.ts';
import { INCH } from '../../../field/length.ts';
import type { Point } from '../../../field/point.ts';
import type { Polygon } from '../../../field/polygon.ts';
import { intern } from '../../../text/intern.ts';
import { inEveryLanguage, type Text } from '../../../text/language.ts';
import { groundOf, type Ground } from '../ground.ts';
import { footprintOf, kindOf, type Kind } from '../kinds.ts';
import type { Force, PlatoonPack, PlatoonScenario, Posting, UnitEntry } from './schema.ts';
import type { Settings } from '../settings/index.ts';

/** All that never changes about one unit. */
export interface Profile {
  id: string;
  /** Its place in `Content.profiles`. */
  slot: number;
  seat: Seat;
  name: Text;
  posting: Posting;
  kind: Kind;
  start: Body;
}

export interface Content {
  pack: PlatoonPack;
  scenario: PlatoonScenario;
  settings: Settings;
  ground: Ground;
  sides: readonly string[];
  zones: readonly (Polygon | null)[];
  objectives: readonly Point[];
  profiles: readonly Profile[];
  /** Each profile's, by slot. */
  kinds: readonly Kind[];
}

export function bodyOf(entry: UnitEntry, { at, facing }: Posting): Body {
  return bodyAt(footprintOf(entry), pointOf(at, INCH), facing);
}

/** P1: a force dresses as its own list does, even in the units that it takes from another. */
export function uniformOf({ lists }: PlatoonPack, entry: UnitEntry, force?: Force): Uniform {
  return lists[force?.list ?? entry.list]?.uniform ?? 'american';
}

/** Units that would share a name are numbered. */
function nameOf(pack: PlatoonPack, { units }: Force, posting: Posting): Text {
  if (posting.name) return posting.name;
  const { name } = pack.units[posting.unit]!;
  const alike = units.filter((other) => !other.name && other.unit === posting.unit);
  return alike.length > 1
    ? inEveryLanguage((language) => `${name[language]} ${alike.indexOf(posting) + 1}`)
    : name;
}

export function contentOf(pack: PlatoonPack, scenario: PlatoonScenario, settings: Settings): Content {
  const profiles = scenario.sides
    .flatMap((force, seat) => force.units.map((posting) => ({ force, seat: seat as Seat, posting })))
    .map(({ force, seat, posting }, slot): Profile => {
      const entry = pack.units[posting.unit]!;
      return {
        id: intern(posting.id),
        slot,
        seat,
        name: nameOf(pack, force, posting),
        posting,
        kind: kindOf(pack, settings, entry),
        start: bodyOf(entry, posting),
      };
    });
  return {
    pack,
    scenario,
    settings,
    ground: groundOf(fieldOf(scenario.table, INCH), settings),
    sides: scenario.sides.map(({ id }) => intern(id)),
    zones: scenario.sides.map(({ zone }) => zone?.map((spot) => pointOf(spot, INCH)) ?? null),
    objectives: scenario.objectives.map(({ at }) => pointOf(at, INCH)),
    profiles,
    kinds: profiles.map(({ kind }) => kind),
  };
}

export function prepare(setup: Setup<PlatoonPack>): Content {
  return contentOf(setup.pack, scenarioOf(setup), { ...(setup.pack.settings as Settings) });
}

export function seatOf({ sides }: Content, side: string): Seat {
  return sides[0] === side ? 0 : 1;
}
