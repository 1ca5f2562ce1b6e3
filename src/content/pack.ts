import { z } from 'zod';
import type { Text } from '../text/language.ts';
import { abilitySchema, type Ability, type Vocabulary } from './abilities.ts';
import { annotated } from './annotations.ts';
import type { Armies } from './armies.ts';
import { settingsSchema, type SettingList, type Settings } from './settings.ts';
import type { Sheets } from './sheets/sheet.ts';
import type { Report } from './validate.ts';
import { byId, colourSchema, flagSchema, idSchema, textSchema, whole } from './values.ts';

export interface Side {
  id: string;
  name: Text;
  colour: string;
}

/** A hint in a lesson. It is shown once, the first time that its question is asked or its event happens. */
export interface Tip {
  /** A question's key, or an event's type. */
  on: string;
  fromTurn: number;
  text: Text;
  rule?: string | undefined;
}

/** What every system's scenarios have. */
export interface Scenario {
  name: Text;
  summary?: Text | undefined;
  /** How long it takes to play. */
  minutes: number;
  /** A lesson need not be balanced. */
  lesson: boolean;
  settings: Settings;
  tips: Tip[];
  sides: Side[];
}

/** What every system's packs have. Each adds its own tables, such as cards. */
export interface Pack {
  system: string;
  name: Text;
  version: string;
  settings: Settings;
  abilities: Record<string, Ability>;
  scenarios: Record<string, Scenario>;
}

/** All that one battle is played with: a pack that holds only its scenario, with every setting decided. */
export interface Setup<P extends Pack = Pack> {
  pack: P;
  scenario: string;
  houseRules: Text[];
}

/** How a system's packs are read. */
export interface PackFormat<P extends Pack = Pack> {
  settings: SettingList;
  vocabulary: Vocabulary;
  /** What it gives back, it must also accept: a save holds its pack as read. */
  schema: z.ZodType<P>;
  /** What a schema cannot see, such as a card that names a missing ability. */
  check(pack: P, report: Report): void;
  /**
   * For a system whose settings decide what is legal, such as the size of an army. It leaves out of one
   * battle's pack the armies that are not in it, and the rest is checked again under that battle's settings.
   */
  narrow?(pack: P): P;
  /** For a system whose players pick their armies at set-up. It needs `narrow`, which checks those picked. */
  armies?: Armies;
  /** The pack's tables that can be spreadsheets, and grids in the Workshop. */
  sheets?: Sheets;
  /** What `sandtable check` shows of a pack's own tables, as rows by table. */
  tables(pack: P): Record<string, readonly object[]>;
}

export function scenarioOf<P extends Pack>(setup: Setup<P>): P['scenarios'][string] {
  return setup.pack.scenarios[setup.scenario] as P['scenarios'][string];
}

/** A table's entries as rows, for `PackFormat.tables`. */
export function rowsById<Entry extends object>(
  entries: Readonly<Record<string, Entry>>,
): ({ id: string } & Entry)[] {
  return Object.entries(entries).map(([id, entry]) => ({ id, ...entry }));
}

/** The keys of a shape of schemas, typed by what each gives. */
export type Shape<Value> = { [Key in keyof Value]-?: z.ZodType<Value[Key]> };

export const sideShape: Shape<Side> = { id: idSchema, name: textSchema, colour: colourSchema };

export function twoSides<Entry extends Side>(side: z.ZodType<Entry>): z.ZodType<Entry[]> {
  return z.array(side).min(2).max(2);
}

/** The shared keys of a scenario, bar its sides, for a system's schema to spread. */
export function scenarioShape(settings: SettingList): Shape<Omit<Scenario, 'sides'>> {
  const tip = {
    on: idSchema,
    fromTurn: whole(0, 100).default(0),
    text: textSchema,
    rule: idSchema.optional(),
  };
  return {
    name: textSchema,
    summary: textSchema.optional(),
    minutes: whole(1, 1000).default(30),
    lesson: flagSchema,
    settings: settingsSchema(settings),
    tips: z.array(z.strictObject(tip)).default([]),
  };
}

/** The shared keys of a pack, bar its scenarios, for a system's schema to spread. */
export function packShape<Point extends string, Condition extends string>(
  settings: SettingList,
  vocabulary: Vocabulary<Point, Condition>,
): Shape<Omit<Pack, 'scenarios' | 'abilities'> & { abilities: Record<string, Ability<Point, Condition>> }> {
  return {
    system: idSchema,
    name: textSchema,
    version: annotated(
      z.preprocess((value) => (typeof value === 'number' ? String(value) : value), z.string().default('1')),
      { writtenAs: () => z.union([z.string(), z.number()]) },
    ),
    settings: settingsSchema(settings),
    abilities: byId(abilitySchema(vocabulary)),
  };
}
