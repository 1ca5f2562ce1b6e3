import { compileAbility, type Modifier } from '../../../content/abilities.ts';
import { scenarioOf, type Setup } from '../../../content/pack.ts';
import { fieldOf, pointOf } from '../../../content/table.ts';
import type { Seat } from '../../../engine/seats.ts';
import type { Degrees } from '../../../field/angle.ts';
import { bodyAt, type Body } from '../../../field/body.ts';
import { CENTIMETRE, type Length } from '../../../field/length.ts';
import type { Point } from '../../../field/point.ts';
import type { Polygon } from '../../../field/polygon.ts';
import type { Field, Terrain } from '../../../field/terrain.ts';
import { intern } from '../../../text/intern.ts';
import { inEveryLanguage, type Text } from '../../../text/language.ts';
import { footprintOf, isCommander, openingFormation } from '../formations.ts';
import {
  EDGES,
  type Force,
  type Posting,
  type SabrePack,
  type SabreScenario,
  type UnitEntry,
  type WeaponEntry,
} from './schema.ts';
import type { Settings } from '../settings/index.ts';
import { vocabulary, type AbilityPoint } from '../vocabulary.ts';

/** A kind of unit, under one battle's settings. */
export interface Kind {
  entry: UnitEntry;
  commander: boolean;
  horse: boolean;
  /** B6: before its abilities. */
  pace: Length;
  /** B3: a commander's. */
  commandRange: Length;
  /** Its ranges are lengths. */
  weapon: Omit<WeaponEntry, 'name'> | null;
  modifiers: readonly Modifier<AbilityPoint>[];
}

/** All that never changes about one unit. */
export interface Profile {
  id: string;
  /** Its place in `Content.profiles`. */
  slot: number;
  seat: Seat;
  name: Text;
  posting: Posting;
  kind: Kind;
}

export interface Content {
  pack: SabrePack;
  scenario: SabreScenario;
  settings: Settings;
  field: Field;
  /** B8: the walls, hedges and wagons that foot may line. */
  obstacles: readonly Terrain[];
  sides: readonly string[];
  /** The bearing of each side's own edge. */
  homes: readonly Degrees[];
  zones: readonly (Polygon | null)[];
  objectives: readonly Point[];
  profiles: readonly Profile[];
  /** Each profile's, by slot. */
  kinds: readonly Kind[];
}

export function centimetres(count: number): Length {
  return Math.round(count * CENTIMETRE);
}

export function kindOf(pack: SabrePack, settings: Settings, given: UnitEntry): Kind {
  // Every entry gets the same keys in the same order, which keeps the hot loops that read them quick.
  const entry = { ...given, weapon: given.weapon };
  const horse = entry.role !== 'foot';
  const arm = entry.weapon === undefined ? undefined : pack.weapons[entry.weapon];
  return {
    entry,
    commander: isCommander(entry),
    horse,
    pace: centimetres(horse ? settings.horseMove : settings.footMove),
    commandRange: centimetres(entry.role === 'chief' ? settings.chiefRange : settings.deputyRange),
    weapon: arm ? { ...arm, short: centimetres(arm.short), long: centimetres(arm.long) } : null,
    modifiers: [...new Set(entry.abilities)].flatMap((id) =>
      compileAbility(vocabulary, id, pack.abilities[id]!),
    ),
  };
}

export function bodyOf(entry: UnitEntry, posting: Posting): Body {
  const footprint = footprintOf(entry, openingFormation(entry, posting), entry.bases);
  return bodyAt(footprint, pointOf(posting.at, CENTIMETRE), posting.facing);
}

/** Units that would share a name are numbered. */
function nameOf(pack: SabrePack, { units }: Force, posting: Posting): Text {
  if (posting.name) return posting.name;
  const { name } = pack.units[posting.unit]!;
  const alike = units.filter((other) => !other.name && other.unit === posting.unit);
  return alike.length > 1
    ? inEveryLanguage((language) => `${name[language]} ${alike.indexOf(posting) + 1}`)
    : name;
}

export function homeOf({ edge }: Force, seat: number): Degrees {
  return 90 * EDGES.indexOf(edge ?? (seat === 0 ? 'south' : 'north'));
}

export function contentOf(pack: SabrePack, scenario: SabreScenario, settings: Settings): Content {
  const profiles = scenario.sides
    .flatMap((force, seat) => force.units.map((posting) => ({ force, seat: seat as Seat, posting })))
    .map(({ force, seat, posting }, slot): Profile => ({
      id: intern(posting.id),
      slot,
      seat,
      name: nameOf(pack, force, posting),
      posting,
      kind: kindOf(pack, settings, pack.units[posting.unit]!),
    }));
  const field = fieldOf(scenario.table, CENTIMETRE);
  return {
    pack,
    scenario,
    settings,
    field,
    obstacles: field.terrain.filter(({ shape, cover }) => shape === 'wall' && cover !== 'none'),
    sides: scenario.sides.map(({ id }) => intern(id)),
    homes: scenario.sides.map(homeOf),
    zones: scenario.sides.map(({ zone }) => zone?.map((spot) => pointOf(spot, CENTIMETRE)) ?? null),
    objectives: scenario.objectives.map(({ at }) => pointOf(at, CENTIMETRE)),
    profiles,
    kinds: profiles.map(({ kind }) => kind),
  };
}

export function prepare(setup: Setup<SabrePack>): Content {
  return contentOf(setup.pack, scenarioOf(setup), { ...(setup.pack.settings as Settings) });
}

export function seatOf({ sides }: Content, side: string): Seat {
  return sides[0] === side ? 0 : 1;
}

export function profileOf({ profiles }: Content, id: string): Profile {
  return profiles.find((profile) => profile.id === id)!;
}
