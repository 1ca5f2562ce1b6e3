import { freshId } from '../content/fresh-id.ts';
import type { Path } from '../content/source.ts';
import type { Spot } from '../content/table.ts';
import { sum } from '../dice/chance.ts';
import { sidePath } from './decisions.ts';
import type { ArmySheet, Decision, Draft, Member, Tally, Troop } from './editing.ts';

/** What many systems count in an army. */
export const TALLY_NAMES = {
  points: { en: 'Points', fr: 'Points' },
  units: { en: 'Units', fr: 'Unités' },
  figures: { en: 'Figures', fr: 'Figurines' },
  commanders: { en: 'Commanders', fr: 'Commandants' },
};

interface Listed {
  id: string;
  at: Spot;
  facing: number;
}

export interface Listing<Entry extends Listed> {
  /** The units of every side, by seat. */
  sides: readonly { units: readonly Entry[] }[];
  /** `entry` is a new unit of that kind, but for its id and its place. */
  troops: (Omit<Troop, 'enlist'> & { entry: Partial<Entry> })[];
  describe(entry: Entry, path: Path): Pick<Member, 'name' | 'cost' | 'decisions' | 'piece'>;
  mostPoints?: number | undefined;
  /** Beside those of points and units. */
  tallies?: Tally[];
  decisions: Decision[];
}

/** How a member is moved and dismissed, if it is an item of a list with its own `at` and `facing`. */
export function listedAt(path: Path): Pick<Member, 'path' | 'place' | 'dismiss'> {
  return {
    path,
    place: (at, facing) => [
      { path: [...path, 'at'], value: at },
      { path: [...path, 'facing'], value: facing },
    ],
    dismiss: () => [{ path, value: undefined }],
  };
}

/** The usual army: a side's `units`, each with its own `id`, `at` and `facing`. */
export function listedArmy<Entry extends Listed>(
  draft: Draft,
  seat: number,
  listing: Listing<Entry>,
): ArmySheet {
  const list = [...sidePath(draft, seat), 'units'];
  const { units } = listing.sides[seat]!;
  const taken = listing.sides.flatMap((side) => side.units.map(({ id }) => id));
  const members = units.map((entry, index): Member => ({
    ...listing.describe(entry, [...list, index]),
    ...listedAt([...list, index]),
  }));
  return {
    members,
    troops: listing.troops.map(({ entry, ...troop }) => ({
      ...troop,
      enlist: (at, facing) => [
        { path: [...list, units.length], value: { id: freshId(troop.name.en, taken), ...entry, at, facing } },
      ],
    })),
    tallies: [
      { name: TALLY_NAMES.points, count: sum(members.map(({ cost = 0 }) => cost)), most: listing.mostPoints },
      { name: TALLY_NAMES.units, count: units.length },
      ...(listing.tallies ?? []),
    ],
    decisions: listing.decisions,
  };
}
