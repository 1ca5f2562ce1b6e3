import { z } from 'zod';
import type { Seat } from '../engine/seats.ts';
import type { Length } from '../field/length.ts';
import type { Point } from '../field/point.ts';
import type { Polygon } from '../field/polygon.ts';
import { intern } from '../text/intern.ts';
import { inEveryLanguage, type Text } from '../text/language.ts';
import type { Messages } from '../text/words.ts';
import { scenarioShape, twoSides, type Scenario, type Shape, type Side } from './pack.ts';
import type { SettingList } from './settings.ts';
import { sideIds } from './sides.ts';
import type { Path } from './source.ts';
import {
  facingSchema,
  objectivesSchema,
  outlineOf,
  outlineSchema,
  pointsOf,
  spotSchema,
  tableSchema,
  type ObjectiveEntry,
  type Spot,
  type TableEntry,
} from './table.ts';
import { idSchema, textSchema } from './values.ts';

// For the systems whose scenarios list a side's units one by one, each of a kind in the pack's `units`.

export interface Posting {
  id: string;
  unit: string;
  name?: Text | undefined;
  at: Spot;
  facing: number;
}

export interface Force<Entry extends Posting = Posting> extends Side {
  /** Without one, it cannot be rearranged. */
  zone?: Spot[] | undefined;
  units: Entry[];
}

export interface Engagement<Entry extends Force = Force> extends Scenario {
  table: TableEntry;
  objectives: ObjectiveEntry[];
  sides: Entry[];
}

export function postingShape(unit: Length): Shape<Posting> {
  return {
    id: idSchema,
    unit: idSchema,
    name: textSchema.optional(),
    at: spotSchema(unit),
    facing: facingSchema.default(0),
  };
}

/** A force's keys, bar those that every side has. */
export function forceShape<Entry extends Posting>(
  unit: Length,
  posting: z.ZodType<Entry>,
  mostUnits: number,
): Shape<Omit<Force<Entry>, keyof Side>> {
  return { zone: outlineSchema(unit, 3).optional(), units: z.array(posting).min(1).max(mostUnits) };
}

export function engagementSchema<Entry extends Force>(
  unit: Length,
  settings: SettingList,
  force: z.ZodType<Entry>,
): z.ZodType<Engagement<Entry>> {
  return z.strictObject({
    ...scenarioShape(settings),
    table: tableSchema(unit),
    objectives: objectivesSchema(unit),
    sides: twoSides(force),
  });
}

/** What every unit's profile has. Spread it last, or V8 gives each profile its own layout and slows every read. */
export interface Posted<Entry extends Posting = Posting> {
  id: string;
  /** Its place among the units of both sides. */
  slot: number;
  seat: Seat;
  name: Text;
  posting: Entry;
}

type Kinds = Readonly<Record<string, { name: Text }>>;

/** Units that would share a name are numbered. */
function nameOf(kinds: Kinds, { units }: Force, posting: Posting): Text {
  if (posting.name) return posting.name;
  const { name } = kinds[posting.unit]!;
  const alike = units.filter((other) => !other.name && other.unit === posting.unit);
  return alike.length > 1
    ? inEveryLanguage((language) => `${name[language]} ${alike.indexOf(posting) + 1}`)
    : name;
}

export function postedUnits<Entry extends Posting>(
  kinds: Kinds,
  forces: readonly Force<Entry>[],
): Posted<Entry>[] {
  return forces
    .flatMap((force, seat) => force.units.map((posting) => ({ force, seat: seat as Seat, posting })))
    .map(({ force, seat, posting }, slot) => ({
      id: intern(posting.id),
      slot,
      seat,
      name: nameOf(kinds, force, posting),
      posting,
    }));
}

/** An engagement's sides and places, ready for play. */
export interface Layout {
  sides: readonly string[];
  zones: readonly (Polygon | null)[];
  objectives: readonly Point[];
}

export function layoutOf(scenario: Engagement, unit: Length): Layout {
  return {
    sides: sideIds(scenario),
    zones: scenario.sides.map(({ zone }) => (zone ? outlineOf(zone, unit) : null)),
    objectives: pointsOf(scenario.objectives, unit),
  };
}

/** Where a unit is written, under the path of its scenario. */
export function postingPath({ sides }: Engagement, { seat, posting }: Posted, scenario: Path): Path {
  return [...scenario, 'sides', seat, 'units', sides[seat]!.units.indexOf(posting)];
}

/** What can be wrong with any force, citing the system's rule on forces. */
export function forceFlaws(rule: string): Messages<'tooDear' | 'notInList' | 'zoneMeetsEnemy'> {
  return {
    tooDear: {
      en: `This force costs {cost} points, and may cost {most}. Take something out, or raise the setting “forcePoints” (${rule}).`,
      fr: `Cette force coûte {cost} points, pour {most} permis. Retirez une unité, ou augmentez le réglage « forcePoints » (${rule}).`,
    },
    notInList: {
      en: `{unit} is not in the list “{list}”. Pick another unit, or leave the force’s list out (${rule}).`,
      fr: `{unit} ne figure pas dans la liste « {list} ». Choisissez une autre unité, ou n’indiquez pas de liste pour cette force (${rule}).`,
    },
    zoneMeetsEnemy: {
      en: `This zone overlaps the enemy’s zone. Move one of them (${rule}).`,
      fr: `Cette zone chevauche celle de l’adversaire. Déplacez l’une ou l’autre (${rule}).`,
    },
  };
}
