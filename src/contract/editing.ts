import type { Pack } from '../content/pack.ts';
import type { Settings } from '../content/settings.ts';
import type { Column } from '../content/sheets/sheet.ts';
import type { Data, Path } from '../content/source.ts';
import type { Spot } from '../content/table.ts';
import { CENTIMETRE, INCH, type Length } from '../field/length.ts';
import type { Text } from '../text/language.ts';
import type { ScenePiece, SceneTable } from './scene.ts';

/** Writes a value at a path from the top of the pack. One past the end of a list adds to it, and `undefined` removes. */
export interface Change {
  path: Path;
  value: unknown;
}

/** A scenario being written. Its pack fits the schema but has not been checked, so a name in it may lead nowhere. */
export interface Draft<P extends Pack = Pack> {
  pack: P;
  /** The scenario's id. */
  scenario: string;
  /** Those in force in that scenario. */
  settings: Settings;
}

/** Something to decide about a unit, an army or a scenario: one of some words, or a whole number. */
export type Decision =
  | { name: Text; value: string; options: { value: string; name: Text }[]; set(value: string): Change[] }
  | { name: Text; value: number; least: number; most: number; set(value: number): Change[] };

/** A kind of unit that an army may take. */
export interface Troop {
  id: string;
  name: Text;
  cost?: number;
  enlist(at: Spot, facing: number): Change[];
}

/** One piece of an army. */
export interface Member {
  name: Text;
  cost?: number;
  /** Problems at or under this path are shown on it. */
  path: Path;
  decisions: Decision[];
  /** How it stands on the table, if it has a place there. */
  piece?: Pick<ScenePiece, 'body' | 'figures'> & {
    /** The other single figures of its unit, which move and turn with it. */
    escort?: Pick<ScenePiece, 'body' | 'figures'>[];
  };
  place?(at: Spot, facing: number): Change[];
  dismiss(): Change[];
}

/** A running count, such as points spent. It is the pack's `check` that refuses an army past a limit. */
export interface Tally {
  name: Text;
  count: number;
  most?: number;
}

export interface ArmySheet {
  troops: Troop[];
  members: Member[];
  tallies: Tally[];
  decisions?: Decision[];
}

/** Any number of some fixed values. With none written, all of them hold. */
export type Ticks = Pick<Column, 'field' | 'name' | 'only'> & { kind: 'ticks'; values: readonly number[] };

/** The form for each item of a `nested` column, such as a spell's effects. */
export interface ItemForm<P extends Pack = Pack> {
  /** For its button: "Add an effect". */
  add: Text;
  fields: readonly (Column | Ticks)[];
  blank(pack: P): Data;
}

/** A way to begin an entry so that it is playable at once, such as a gold card with its two companions. */
export interface Template<P extends Pack = Pack> {
  table: string;
  /** "New unit". */
  name: Text;
  /** The entries to add to the table, by key, the main one first. */
  make(pack: P, name: string): [string, Data][];
  /** What the main entry needs in other tables, such as a quality's four cards. */
  also?(pack: P, key: string, name: string): Change[];
}

/** A rule's numbers that are a table in the pack, and not settings. */
export interface RuleTable {
  rule: string;
  name: Text;
  /** The heading over the rows' names, then one for each cell of a row. */
  headings: Text[];
  /** Each cell has a few numbers, named in full. */
  rows: { name: Text; cells: Extract<Decision, { value: number }>[][] }[];
}

/** What the Workshop needs to build a system's armies. It edits a scenario's `table`, `objectives` and `zone`s by itself. */
export interface Editing<P extends Pack = Pack> {
  /** The unit of a scenario's lengths. A system with no table has none. */
  unit?: SceneTable['unit'];
  /** How near a piece must be to hold an objective, for the ring that is drawn round it. */
  objectiveRadius?(draft: Draft<P>): Length;
  /** A system whose armies are a few numbers each has `fields` instead. */
  army?(draft: Draft<P>, seat: number): ArmySheet;
  /** A scenario's own keys, and each side's, that a form can edit as they are written. */
  fields?: { scenario?: readonly Column[]; side?: readonly Column[] };
  /** About the whole scenario, such as its weather. */
  decisions?(draft: Draft<P>): Decision[];
  /** By table and field: `spells.effects`, `scenarios.party`. Effects written in the system's vocabulary need none. */
  items?: Readonly<Record<string, ItemForm<P>>>;
  /** What an entry does, if the system's vocabulary cannot say: a spell's effects. The pack is unchecked. */
  describe?(pack: P, table: string, key: string): Text | undefined;
  /** What an entry adds up to, such as a band's points. */
  tallies?(pack: P, table: string, key: string): Tally[];
  ruleTables?(pack: P): RuleTable[];
  /**
   * Whether an entry, as written, takes part only in battles that name it, directly or through other entries. If it has
   * a problem, the other scenarios can then still be played. Scenarios and abilities always do; a shared deck does not.
   */
  onlyByName?(table: string, key: string, entry: Data): boolean;
  /** A table with none gets entries that hold its required columns. */
  templates?: readonly Template<P>[];
}

export const IN_INCHES: SceneTable['unit'] = { length: INCH, symbol: '″' };
export const IN_CENTIMETRES: SceneTable['unit'] = { length: CENTIMETRE, symbol: '\u00a0cm' };
