import { freshId } from '../content/fresh-id.ts';
import type { Path } from '../content/source.ts';
import type { Spot } from '../content/table.ts';
import type { Text } from '../text/language.ts';
import type { ArmySheet, Change, Decision, Draft, Member, Troop } from './editing.ts';

const POINTS = { en: 'Points', fr: 'Points' };
const LIMIT = { en: 'Limit (0 for none)', fr: 'Limite (0 : aucune)' };
const UNITS = { en: 'Units', fr: 'Unités' };

interface Listed {
  id: string;
  at: Spot;
  facing: number;
}

export interface Listing<Entry extends Listed> {
  /** The units of every side, by seat. */
  sides: readonly (readonly Entry[])[];
  /** `entry` is a new unit of that kind, but for its id and its place. */
  troops: (Omit<Troop, 'enlist'> & { entry: Partial<Entry> })[];
  describe(entry: Entry, path: Path): Pick<Member, 'name' | 'cost' | 'decisions' | 'piece'>;
  mostPoints?: number;
}

/** A choice among the named entries of one of a pack's tables, written at a path. An empty key stands for none. */
export function choiceOf(
  name: Text,
  path: Path,
  value: string,
  entries: Readonly<Record<string, { name: Text }>>,
): Extract<Decision, { value: string }> {
  const options = Object.entries(entries).map(([id, entry]) => ({ value: id, name: entry.name }));
  return { name, value, options, set: (chosen: string) => [{ path, value: chosen || undefined }] };
}

/** An army's limit in points, written at a path. Nought stands for none. */
export function pointsLimit(path: Path, value: number | undefined, most: number): Decision {
  return {
    name: LIMIT,
    value: value ?? 0,
    least: 0,
    most,
    set: (limit: number) => [{ path, value: limit || undefined }],
  };
}

/** The usual army: a side's `units`, each with its own `id`, `at` and `facing`. */
export function listedArmy<Entry extends Listed>(
  { scenario }: Draft,
  seat: number,
  listing: Listing<Entry>,
): ArmySheet {
  const list = ['scenarios', scenario, 'sides', seat, 'units'];
  const units = listing.sides[seat]!;
  const taken = listing.sides.flat().map(({ id }) => id);
  const members = units.map((entry, index): Member => {
    const path = [...list, index];
    return {
      ...listing.describe(entry, path),
      path,
      place: (at, facing): Change[] => [
        { path: [...path, 'at'], value: at },
        { path: [...path, 'facing'], value: facing },
      ],
      dismiss: () => [{ path, value: undefined }],
    };
  });
  const points = members.reduce((total, { cost = 0 }) => total + cost, 0);
  return {
    members,
    troops: listing.troops.map(({ entry, ...troop }) => ({
      ...troop,
      enlist: (at, facing) => [
        { path: [...list, units.length], value: { id: freshId(troop.name.en, taken), ...entry, at, facing } },
      ],
    })),
    tallies: [
      { name: POINTS, count: points, most: listing.mostPoints },
      { name: UNITS, count: units.length },
    ],
  };
}
