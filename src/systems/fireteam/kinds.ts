import { compileAbility, totalAt, type Modifier } from '../../content/abilities.ts';
import type { Footprint } from '../../field/body.ts';
import { inches, type Length } from '../../field/length.ts';
import type { Text } from '../../text/language.ts';
import type { FireteamPack, PowerEntry, UnitEntry } from './pack/schema.ts';
import { bounded, poolOf, type Pool } from './pools.ts';
import type { Settings } from './settings/index.ts';
import { vocabulary, type AbilityPoint } from './vocabulary.ts';

/** A weapon or a power, made ready for play. */
export interface Arm {
  id: string;
  name: Text;
  use: 'fight' | 'shoot' | 'cast';
  effect: PowerEntry['effect'];
  /** Its bit in a figure's `reserved`. */
  bit: number;
  attack: Pool;
  range: Length;
  radius: Length;
  /** F11, F13: the points that ready it or charge it. Edition 2 has none. */
  bulk: number;
  suppressing: boolean;
  /** F4: its attacks take no support, and give none. */
  alone: boolean;
}

/** What one figure of a unit carries. */
export interface Kit {
  /** Its weapons, and then its power. */
  arms: readonly Arm[];
  power: Arm | undefined;
  /** F13: of its most cumbersome weapon. */
  bulk: number;
  /** Of its longest weapon; nought if it has only melee weapons. */
  range: Length;
}

/** A kind of unit, under one battle's settings. */
export interface Kind {
  entry: UnitEntry;
  footprint: Footprint;
  move: Length;
  movementPoints: number;
  actionPoints: number;
  defence: Pool;
  mental: Pool;
  leaderMental: Pool;
  controlRadius: Length;
  /** By a figure's `place`: the leader's first. */
  kits: readonly Kit[];
  modifiers: readonly Modifier<AbilityPoint>[];
}

const BASE_INCHES = { small: 1.25, large: 1.75, huge: 2.4 };
const NO_ATTACK = { dice: 1, keep: 1 };

export function footprintOf({ base }: UnitEntry): Footprint {
  return { width: inches(BASE_INCHES[base]), depth: inches(BASE_INCHES[base]), round: true };
}

/** The weapons of the figure in one place of a unit. */
export function carriedBy({ weapons, leaderWeapons, specialWeapon }: UnitEntry, place: number): string[] {
  if (place === 0 && leaderWeapons.length > 0) return leaderWeapons;
  return place === 1 && specialWeapon !== undefined ? [specialWeapon, ...weapons] : weapons;
}

function weaponOf(pack: FireteamPack, settings: Settings, id: string, index: number): Arm {
  const { name, attack, range, radius, bulk, suppressing } = pack.weapons[id]!;
  const third = settings.edition === 3;
  return {
    id,
    name,
    use: range > 0 ? 'shoot' : 'fight',
    effect: 'bolt',
    bit: 1 << index,
    attack: poolOf(attack),
    range: inches(range > 0 ? range : settings.meleeReach),
    radius: inches(radius),
    bulk: third ? bulk : 0,
    suppressing: third && suppressing,
    alone: radius > 0 || (third && suppressing),
  };
}

function powerOf(pack: FireteamPack, settings: Settings, id: string, index: number): Arm {
  const { name, effect, attack, range, radius, charge } = pack.powers[id]!;
  return {
    id,
    name,
    use: 'cast',
    effect,
    bit: 1 << index,
    attack: attack === undefined ? NO_ATTACK : poolOf(attack),
    range: inches(range),
    radius: inches(radius),
    bulk: settings.edition === 3 ? charge : 0,
    suppressing: false,
    alone: true,
  };
}

function kitOf(pack: FireteamPack, settings: Settings, entry: UnitEntry, place: number): Kit {
  const weapons = carriedBy(entry, place).map((id, index) => weaponOf(pack, settings, id, index));
  const power =
    place === 0 && entry.power !== undefined
      ? powerOf(pack, settings, entry.power, weapons.length)
      : undefined;
  return {
    arms: power ? [...weapons, power] : weapons,
    power,
    bulk: Math.max(0, ...weapons.map(({ bulk }) => bulk)),
    range: Math.max(0, ...weapons.map(({ use, range }) => (use === 'shoot' ? range : 0))),
  };
}

export function kindOf(pack: FireteamPack, settings: Settings, entry: UnitEntry): Kind {
  const modifiers = [...new Set(entry.abilities)].flatMap((id) =>
    compileAbility(vocabulary, id, pack.abilities[id]!),
  );
  const wits = totalAt(modifiers, 'mental', 0);
  const mentalOf = (text: string): Pool => bounded(poolOf(text).dice + wits, poolOf(text).keep + wits);
  return {
    entry,
    footprint: footprintOf(entry),
    move: inches(entry.move ?? settings.trooperMove),
    movementPoints: entry.movementPoints ?? settings.movementPoints,
    actionPoints: entry.actionPoints ?? settings.actionPoints,
    defence: poolOf(entry.defence ?? settings.trooperDefence),
    mental: mentalOf(entry.mental ?? settings.trooperMental),
    leaderMental: mentalOf(
      entry.leaderMental ?? (entry.figures === 1 ? entry.mental : undefined) ?? settings.leaderMental,
    ),
    controlRadius: inches(Math.max(0, settings.controlRadius + totalAt(modifiers, 'control', 0))),
    kits: Array.from({ length: entry.figures }, (_, place) => kitOf(pack, settings, entry, place)),
    modifiers,
  };
}

/** For a point that is had or not. */
export function has({ modifiers }: Kind, point: AbilityPoint): boolean {
  return modifiers.length > 0 && totalAt(modifiers, point, 0) > 0;
}
