import type { Pack, Setup } from '../content/pack.ts';
import type { Settings } from '../content/settings.ts';
import type { Random } from '../dice/random.ts';
import type { Bot } from '../engine/player.ts';
import type { Game, Result } from '../engine/rules.ts';
import type { Point } from '../field/point.ts';
import type { Text } from '../text/language.ts';
import type { Messages } from '../text/words.ts';

/** Part of a pack, laid over it as a house rule is: `{ cards: { 101: { cost: 30 } } }`. */
export type PackChanges = Readonly<Record<string, unknown>>;

/** One row of a report's table of units. */
export interface MeasuredUnit {
  id: string;
  side: string;
  name: Text;
  /** For several alike that share the row. */
  count?: number;
}

/**
 * Where a system notes what happens in one battle, in whole numbers. A measure is named by the message
 * `measure.<name>`, and is kept apart for each `subject`: the id of a side, a unit or a group.
 */
export interface Tally {
  /** A total for the battle: "turns in which it did nothing". */
  add(name: string, amount: number, subject?: string): void;
  /** The battle's highest: "the longest wait". */
  most(name: string, value: number, subject?: string): void;
  /** An average over the times that it happens: "units lost at the break". */
  mean(name: string, value: number, subject?: string): void;
  /** A percentage, of all the parts over all the wholes: "its army activated in a turn". */
  share(name: string, part: number, whole: number, subject?: string): void;

  /** Only a battle's first call counts. */
  goesFirst(side: string): void;
  /** Damage, named by the message `measure.damage`. A unit that is `null`, or has no row, is left out. */
  harms(unit: string | null, target: string | null, amount: number): void;
  /** A mark on the map. */
  fights(side: string, at: Point): void;
  /** With `at`, also a mark on the map. */
  falls(unit: string, at?: Point): void;
}

/** Follows one battle. It hears secret events too, and changes nothing. */
export interface Watcher<G extends Game> {
  hear?(event: G['event'], state: G['state']): void;
  end?(state: G['state'], result: Result): void;
}

/** A kind of unit that an army can buy. */
export interface Ware {
  id: string;
  name: Text;
  cost: number;
}

/** What `price` needs. The lab makes up the armies, for pitched battles and for duels. */
export interface Market<P extends Pack> {
  wares(pack: P): Ware[];
  /** What a ware's cost covers, if it is more than the number on its card. */
  basis?(pack: P): Text;
  /** The fewest and the most units in an army. In a duel each side has one, and they should start close. */
  armySize: readonly [least: number, most: number];
  /** The scenario, fought by these armies: wares' ids, by side. It must be legal whatever they cost. */
  field(setup: Setup<P>, armies: readonly (readonly string[])[]): Setup<P>;
  /** The house rule that gives some wares these costs. */
  reprice(pack: P, costs: Readonly<Record<string, number>>): PackChanges;
}

/** One way of playing a study's battles. */
export interface Trial {
  name: Text;
  /** In place of the study's. */
  scenario?: string;
  changes?: PackChanges;
  /** After the changes. As with `--set`, a name may also be the way to a value in the pack. */
  settings?: Settings;
  /** In the order of the sides; the default is `captain`. */
  bots?: readonly string[];
  /** The bots change sides, and `wins` are the first bot's. */
  swap?: boolean;
  drawArmies?: boolean;
}

/** A question about the rules. The lab plays each trial on the same seeds, and words what it finds. */
export interface Study {
  question: Text;
  /** How the trials put the question, in a sentence or two. */
  method: Text;
  /** An id in the system's pack, such as `mirror`. A user may put their own in its place. */
  scenario: string;
  /** For each trial, unless the user says otherwise. */
  battles: number;
  /** The others are compared with the first. */
  trials: readonly Trial[];
  /** The measures that answer it. `wins` (the first side's), `draws` and `turns` are always there. */
  reads: readonly string[];
}

/** What playtests read from a system. Only `count` is needed; each of the rest adds to the report. */
export interface Measures<G extends Game & { setup: Setup }> {
  /** Whole numbers about a finished battle, which even the barest playtest adds up. */
  count(content: G['content'], state: G['state']): { unitsLost: number } & Record<string, number>;
  /** The ability that an event shows changing a number, if any. */
  abilityUsed?(event: G['event']): string | undefined;
  /** The ids of the abilities that these armies have, so that the report can name those never used. */
  abilitiesHeld?(content: G['content']): readonly string[];
  units?(content: G['content']): MeasuredUnit[];
  /** The names of the subjects that are neither sides nor units, such as troops of one quality. */
  groups?(content: G['content']): Readonly<Record<string, Text>>;
  /** How well a side stands, higher being better. It is read between turns, to see the lead change. */
  standing?(content: G['content'], state: G['state'], side: string): number;
  /** Called as each battle of a report starts. It should cost little beside the battle itself. */
  watch?(content: G['content'], tally: Tally): Watcher<G>;
  /** The same scenario with armies drawn at random from the whole pack. */
  drawArmies?(setup: G['setup'], random: Random): G['setup'];
  /** Settings that lift the limits on an army, for when a change to a card would break them. */
  unlimited?: Settings;
  market?: Market<G['setup']['pack']>;
  studies?: Readonly<Record<string, Study>>;
  /** Those that only the lab says, if they are not among the system's. */
  messages?: Messages;
  /** Bots with one habit changed, for studies. Each is named by the message `bot.<name>`. */
  bots?: Readonly<Record<string, Bot<G>>>;
}
