import { modifiersOf, type Modifier } from '../../../content/abilities.ts';
import { layoutOf, postedUnits, type Layout, type Posted } from '../../../content/forces.ts';
import { scenarioOf, type Setup } from '../../../content/pack.ts';
import { fieldOf, pointOf } from '../../../content/table.ts';
import type { Degrees } from '../../../field/angle.ts';
import { bodyAt, type Body } from '../../../field/body.ts';
import { CENTIMETRE, type Length } from '../../../field/length.ts';
import type { Field, Terrain } from '../../../field/terrain.ts';
import { footprintOf, isCommander, openingFormation } from '../formations.ts';
import type { Settings } from '../settings/index.ts';
import { vocabulary, type AbilityPoint } from '../vocabulary.ts';
import {
  EDGES,
  type Force,
  type Posting,
  type SabrePack,
  type SabreScenario,
  type UnitEntry,
  type WeaponEntry,
} from './schema.ts';

export { seatOf } from '../../../content/sides.ts';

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
export interface Profile extends Posted<Posting> {
  kind: Kind;
}

export interface Content extends Layout {
  pack: SabrePack;
  scenario: SabreScenario;
  settings: Settings;
  field: Field;
  /** B8: the walls, hedges and wagons that foot may line. */
  obstacles: readonly Terrain[];
  /** The bearing of each side's own edge. */
  homes: readonly Degrees[];
  profiles: readonly Profile[];
  /** Each profile's, by slot. */
  kinds: readonly Kind[];
}

export function centimetres(count: number): Length {
  return Math.round(count * CENTIMETRE);
}

export function kindOf(pack: SabrePack, settings: Settings, given: UnitEntry): Kind {
  // With its one optional key put first, every entry has the same shape, and the loops that read them stay quick.
  const entry = { weapon: undefined, ...given };
  const horse = entry.role !== 'foot';
  const arm = entry.weapon === undefined ? undefined : pack.weapons[entry.weapon];
  return {
    entry,
    commander: isCommander(entry),
    horse,
    pace: centimetres(horse ? settings.horseMove : settings.footMove),
    commandRange: centimetres(entry.role === 'chief' ? settings.chiefRange : settings.deputyRange),
    weapon: arm ? { ...arm, short: centimetres(arm.short), long: centimetres(arm.long) } : null,
    modifiers: modifiersOf(vocabulary, pack, entry.abilities),
  };
}

export function bodyOf(entry: UnitEntry, posting: Posting): Body {
  const footprint = footprintOf(entry, openingFormation(entry, posting), entry.bases);
  return bodyAt(footprint, pointOf(posting.at, CENTIMETRE), posting.facing);
}

/** B1: whether a force of this list may take a unit. */
export function isInList(list: string | undefined, entry: UnitEntry): boolean {
  return list === undefined || entry.list === list;
}

export function edgeOf({ edge }: Force, seat: number): (typeof EDGES)[number] {
  return edge ?? (seat === 0 ? 'south' : 'north');
}

export function homeOf(force: Force, seat: number): Degrees {
  return 90 * EDGES.indexOf(edgeOf(force, seat));
}

export function contentOf(pack: SabrePack, scenario: SabreScenario, settings: Settings): Content {
  const profiles = postedUnits(pack.units, scenario.sides).map((unit): Profile => ({
    kind: kindOf(pack, settings, pack.units[unit.posting.unit]!),
    ...unit,
  }));
  const field = fieldOf(scenario.table, CENTIMETRE);
  return {
    pack,
    scenario,
    settings,
    field,
    obstacles: field.terrain.filter(({ shape, cover }) => shape === 'wall' && cover !== 'none'),
    ...layoutOf(scenario, CENTIMETRE),
    homes: scenario.sides.map(homeOf),
    profiles,
    kinds: profiles.map(({ kind }) => kind),
  };
}

export function prepare(setup: Setup<SabrePack>): Content {
  return contentOf(setup.pack, scenarioOf(setup), { ...(setup.pack.settings as Settings) });
}

export function profileOf({ profiles }: Content, id: string): Profile {
  return profiles.find((profile) => profile.id === id)!;
}
