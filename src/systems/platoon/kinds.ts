import { compileAbility, type Modifier } from '../../content/abilities.ts';
import type { Footprint } from '../../field/body.ts';
import { inches, type Length } from '../../field/length.ts';
import type { Drive } from './ground.ts';
import type { PlatoonPack, UnitEntry, WeaponEntry } from './pack/schema.ts';
import type { Amount } from './settings/amounts.ts';
import type { Settings } from './settings/index.ts';
import { vocabulary, type AbilityPoint } from './vocabulary.ts';

/** P9: so many of one weapon, made ready for play. */
export interface Arm extends Pick<WeaponEntry, 'shots' | 'penetration' | 'fire' | 'fixed' | 'handy'> {
  weapon: string;
  count: number;
  range: Length;
  leastRange: Length;
  blast: { hits: Amount; pins: Amount; penetration: number } | null;
}

/** A kind of unit, under one battle's settings. */
export interface Kind {
  entry: UnitEntry;
  vehicle: boolean;
  armoured: boolean;
  drive: Drive;
  morale: number;
  damageValue: number;
  /** A vehicle counts as one. */
  men: number;
  /** What it fires, by the number of men that it has left. */
  arms: readonly (readonly Arm[])[];
  /** Of its longest weapon. */
  range: Length;
  advance: Length;
  run: Length;
  modifiers: readonly Modifier<AbilityPoint>[];
}

const SOFT_SKIN = 6;

/** A unit keeps its footprint however many men it loses. */
export function footprintOf({ role, men, model }: UnitEntry): Footprint {
  if (role === 'vehicle') return { width: inches(3), depth: inches(5.2), round: false };
  const across = inches(
    role === 'gun' ? 4.2 : model ? 3.4 : men <= 2 ? 2.8 : men <= 3 ? 3.2 : men <= 6 ? 4.2 : 5,
  );
  return { width: across, depth: across, round: true };
}

/** P9: each man's weapon, or `null` for one who serves another's. Those who carry only `arms` are the first to fall. */
export function carriedBy({ weapons }: PlatoonPack, entry: UnitEntry): (string | null)[] {
  if (entry.role === 'vehicle') return entry.weapons;
  const crews = entry.weapons.flatMap((id) => [id, ...Array<null>((weapons[id]?.crew ?? 1) - 1).fill(null)]);
  return Array.from(
    { length: entry.men },
    (_, man) => (man < crews.length ? crews[man] : entry.arms) ?? null,
  );
}

function armsOf(pack: PlatoonPack, settings: Settings, carried: readonly (string | null)[]): Arm[] {
  return [...new Set(carried)]
    .filter((id) => id !== null)
    .map((weapon) => {
      const { range, leastRange, shots, penetration, blast, fire, fixed, handy } = pack.weapons[weapon]!;
      return {
        weapon,
        count: carried.filter((other) => other === weapon).length,
        range: inches(range),
        leastRange: inches(leastRange),
        shots,
        penetration,
        fire,
        fixed,
        handy,
        blast: blast
          ? {
              hits: settings[`${blast}Hits`],
              pins: settings[`${blast}Pins`],
              penetration: settings[`${blast}Penetration`],
            }
          : null,
      };
    });
}

export function driveOf({ role, drive = 'tracked' }: UnitEntry): Drive {
  return role === 'vehicle' ? drive : 'foot';
}

export function kindOf(pack: PlatoonPack, settings: Settings, entry: UnitEntry): Kind {
  const vehicle = entry.role === 'vehicle';
  const men = vehicle ? 1 : entry.men;
  const drive = driveOf(entry);
  const damageValue = vehicle ? (entry.armour ?? SOFT_SKIN) : settings[`${entry.experience}Damage`];
  const carried = carriedBy(pack, entry);
  const arms = Array.from({ length: men + 1 }, (_, left) =>
    armsOf(pack, settings, vehicle ? carried : carried.slice(0, left)),
  );
  return {
    entry,
    vehicle,
    armoured: vehicle && damageValue >= settings.armouredFrom,
    drive,
    morale: settings[`${entry.experience}Morale`],
    damageValue,
    men,
    arms,
    range: Math.max(0, ...arms[men]!.map(({ range }) => range)),
    advance: inches(settings[`${drive}Advance`]),
    run: inches(settings[`${drive}Run`]),
    modifiers: [...new Set(entry.abilities)].flatMap((id) =>
      compileAbility(vocabulary, id, pack.abilities[id]!),
    ),
  };
}
