import type { Pack } from '../content/pack.ts';
import type { Settings } from '../content/settings.ts';
import type { Path } from '../content/source.ts';
import type { Spot } from '../content/table.ts';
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
  piece?: Pick<ScenePiece, 'body' | 'figures'>;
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

/** What the Workshop needs to build a system's armies. It edits a scenario's `table`, `objectives` and `zone`s by itself. */
export interface Editing<P extends Pack = Pack> {
  /** The unit of a scenario's lengths. A system with no table has none. */
  unit?: SceneTable['unit'];
  army(draft: Draft<P>, seat: number): ArmySheet;
  /** About the whole scenario, such as its weather. */
  decisions?(draft: Draft<P>): Decision[];
}
