import type { z } from 'zod';
import type { Foresight } from '../bots/foresight.ts';
import type { PackFormat, Setup } from '../content/pack.ts';
import type { Procedure } from '../dice/procedure.ts';
import type { Random } from '../dice/random.ts';
import type { Bot } from '../engine/player.ts';
import type { Game, Rules } from '../engine/rules.ts';
import type { Text } from '../text/language.ts';
import type { Messages, Words } from '../text/words.ts';
import type { Measures } from './measures.ts';
import type { Editing } from './editing.ts';
import type { Chronicle } from './chronicle.ts';
import type { Presenter } from './presenter.ts';
import type { Printing } from './printing.ts';
import type { Rulebook } from './rulebook.ts';
import type { Umpiring } from './umpiring.ts';

/** A game whose set-up comes from a pack. */
export interface SystemGame extends Game {
  setup: Setup;
}

/** How a stored position is read. */
export interface Stored<G extends Game> {
  state: z.ZodType<G['state']>;
  step: z.ZodType<G['step']>;
  /** Each brings a position from the state version that is its key to the next. */
  migrations: Readonly<Record<number, (position: unknown) => unknown>>;
}

/** One rule system, whole. */
export interface System<G extends SystemGame = SystemGame> {
  id: string;
  name: Text;
  /** One line on what makes it different. */
  summary: Text;
  /** The scenario that one click starts. */
  firstBattle: string;
  rules: Rules<G>;
  format: PackFormat<G['setup']['pack']>;
  stored: Stored<G>;
  procedures: Readonly<Record<string, Procedure>>;
  /** By name, the weakest first. `randomBot` makes the first. */
  bots: { readonly random: Bot<G>; readonly captain: Bot<G> } & Readonly<Record<string, Bot<G>>>;
  /** Helps the general, the search bot that every system gets. */
  foresight?: Foresight<G>;
  /** A whole state that could lie behind a view. */
  imagine(content: G['content'], view: G['view'], random: Random): G['state'];
  /**
   * The set-up as one side may know it, for a game whose scenarios hold secrets such as a hidden deployment.
   * It is all that an online player's screen is built from; `null` is a spectator.
   */
  conceal?(setup: G['setup'], side: string | null): G['setup'];
  /** What is wrong with a state between steps; nothing, unless the rules are at fault or a save is broken. */
  invariants(content: G['content'], state: G['state']): string[];
  measures: Measures<G>;
  /** `ask.*`, `pass.*`, `routine.*`, `roll.*`, `refuse.*` and `result.*`, and whatever its presenter says. */
  messages: Messages;
  /** Those of the messages that a battle's pack words in its own way. */
  wording?(pack: G['setup']['pack']): Messages;
  present(content: G['content'], words: Words): Presenter<G>;
  /** Gives battle reports more to go on than the cues of its log. */
  chronicle?: Chronicle<G>;
  rulebook: Rulebook;
  /** Lets a player move pieces and change counters as umpire. Without it, an umpire only rolls dice and writes notes. */
  umpiring?: Umpiring<G>;
  /** Without it, the Workshop edits this system's armies and tables only as YAML. */
  editing?: Editing<G['setup']['pack']>;
  /** Its cards, rosters and reference on paper. Whatever it leaves out is made from its table and settings. */
  printing?: Printing<G['setup']['pack'], G['content']>;
}

/** Forgets a system's own types, for code that serves every system and only hands its data back to it. */
export function anySystem<G extends SystemGame>(system: System<G>): System {
  return system as unknown as System;
}
