import { modifiersOf, type Modifier } from '../../../content/abilities.ts';
import { scenarioOf, type Setup } from '../../../content/pack.ts';
import { sideIds } from '../../../content/sides.ts';
import { fieldOf, outlineOf, pointOf } from '../../../content/table.ts';
import { sum } from '../../../dice/chance.ts';
import type { Seat } from '../../../engine/seats.ts';
import { bodyAt, type Body } from '../../../field/body.ts';
import type { Polygon } from '../../../field/polygon.ts';
import type { Field } from '../../../field/terrain.ts';
import { intern } from '../../../text/intern.ts';
import { inEveryLanguage, type Text } from '../../../text/language.ts';
import { FOOTPRINTS, STEP, type Formation } from '../formations.ts';
import { barriersOf, type Barriers } from '../ground.ts';
import type { Settings } from '../settings/index.ts';
import { vocabulary, type AbilityPoint } from '../vocabulary.ts';
import type { ArmyEntry, ChargePack, ChargeScenario, TroopEntry, UnitEntry } from './schema.ts';

export { seatOf } from '../../../content/sides.ts';

/** All that never changes about one unit. */
export interface Profile {
  id: string;
  /** Its place in `Content.profiles`. */
  slot: number;
  seat: Seat;
  name: Text;
  troop: string;
  entry: TroopEntry;
  division: number;
  general: boolean;
  modifiers: Modifier<AbilityPoint>[];
  formation: Formation;
  start: Body;
}

export interface Host {
  entry: ArmyEntry;
  profiles: Profile[];
  /** The numbers of those that have units. */
  divisions: number[];
  /** C21. */
  totalMorale: number;
  zone: Polygon | undefined;
}

export interface Content {
  pack: ChargePack;
  scenario: ChargeScenario;
  settings: Settings;
  field: Field;
  barriers: Barriers;
  sides: [string, string];
  hosts: [Host, Host];
  profiles: Profile[];
}

export function deployedBody(army: ArmyEntry, unit: UnitEntry, formation: Formation): Body {
  return bodyAt(FOOTPRINTS[formation], pointOf(unit.at, STEP), unit.facing ?? army.facing);
}

/** C21: two points for each step of value better than this give the source's 4 for warriors and 8 for guards. */
const WORTHLESS = 5;

/** C21. */
export function moraleValueOf(pack: ChargePack, entry: TroopEntry): number {
  if ((pack.settings as Settings).moraleValues !== 'derived') return entry.morale;
  const effects = [...new Set(entry.attributes)].flatMap((id) => pack.abilities[id]?.effects ?? []);
  const standing = effects.filter(({ at, when }) => at === 'poolDice' && when.length === 0);
  return Math.max(1, 2 * (WORTHLESS - entry.value) + sum(standing.map(({ add }) => add)));
}

/** C13: the place of the general's unit in its army. */
export function generalIn({ units }: ArmyEntry): number {
  const named = units.findIndex(({ general }) => general);
  return Math.max(0, named);
}

/** C4, C21: a troop type as it plays. With cards, the general's division has the focus. */
function inPlay(pack: ChargePack, settings: Settings, entry: TroopEntry, withGeneral: boolean): TroopEntry {
  const focus = withGeneral && settings.activation !== 'bag' ? settings.cardFocus : 0;
  return { ...entry, manoeuvre: Math.max(1, entry.manoeuvre - focus), morale: moraleValueOf(pack, entry) };
}

function profilesOf(
  pack: ChargePack,
  settings: Settings,
  army: ArmyEntry,
  seat: Seat,
  firstSlot: number,
): Profile[] {
  const generalAt = generalIn(army);
  return army.units.map((unit, index) => {
    const withGeneral = unit.division === army.units[generalAt]!.division;
    const entry = inPlay(pack, settings, pack.troops[unit.troop]!, withGeneral);
    const alike = army.units.filter(({ troop }) => troop === unit.troop);
    const number = alike.indexOf(unit) + 1;
    const formation = intern(unit.formation ?? entry.formation);
    return {
      id: intern(`${army.id}.${unit.troop}.${number}`),
      slot: firstSlot + index,
      seat,
      name:
        alike.length > 1 ? inEveryLanguage((language) => `${entry.name[language]} ${number}`) : entry.name,
      troop: unit.troop,
      entry,
      division: unit.division,
      general: index === generalAt,
      modifiers: modifiersOf(vocabulary, pack, entry.attributes),
      formation,
      start: deployedBody(army, unit, formation),
    };
  });
}

export function contentOf(pack: ChargePack, scenario: ChargeScenario, settings: Settings): Content {
  const hostOf = (seat: Seat): Host => {
    const entry = scenario.sides[seat]!;
    const profiles = profilesOf(pack, settings, entry, seat, seat * scenario.sides[0]!.units.length);
    return {
      entry,
      profiles,
      divisions: [...new Set(profiles.map(({ division }) => division))].sort((a, b) => a - b),
      totalMorale: sum(profiles.map((profile) => profile.entry.morale)),
      zone: entry.zone && outlineOf(entry.zone, STEP),
    };
  };
  const hosts: Content['hosts'] = [hostOf(0), hostOf(1)];
  const field = fieldOf(scenario.table, STEP);
  return {
    pack,
    scenario,
    settings,
    field,
    barriers: barriersOf(settings, field),
    sides: sideIds(scenario),
    hosts,
    profiles: hosts.flatMap(({ profiles }) => profiles),
  };
}

export function prepare(setup: Setup<ChargePack>): Content {
  return contentOf(setup.pack, scenarioOf(setup), setup.pack.settings as Settings);
}

export function profileOf(content: Content, { slot }: { slot: number }): Profile {
  return content.profiles[slot]!;
}

const NUMERALS = ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII'];

export function numeralOf(division: number): string {
  return NUMERALS[division - 1]!;
}

export function divisionName(content: Content, seat: Seat, division: number): Text {
  return (
    content.hosts[seat].entry.divisions[division - 1] ??
    inEveryLanguage(() => `Division ${numeralOf(division)}`)
  );
}
