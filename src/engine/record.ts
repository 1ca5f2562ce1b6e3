import type { Roll } from '../dice/chance.ts';
import type { Override, OverrideEvent } from './override.ts';
import type { Position } from './position.ts';
import type { Answer } from './questions.ts';
import type { Game } from './rules.ts';

/** Everything that a battle takes from outside its rules. */
export type Input =
  | { kind: 'answer'; side: string; key: string; value: Answer; delegated?: true }
  | { kind: 'faces'; side: string; key: string; value: number[] }
  | { kind: 'pick'; side: string; key: string; value: number }
  | { kind: 'resign'; side: string }
  | { kind: 'takeBack'; side: string }
  /** `side` had the screen. */
  | { kind: 'override'; side: string; value: Override };

export interface LoggedRoll {
  side: string;
  key: string;
  roll: Roll;
  faces: number[];
}

/** What the engine itself logs. A system's events take other names. */
export type EngineEvent =
  | { type: 'engine.rolled' }
  | { type: 'engine.resigned'; side: string }
  | { type: 'engine.tookBack'; side: string }
  | { type: 'engine.resumed' }
  | OverrideEvent;

/** A line of the log, as a player receives it. */
export interface Happening<G extends Game> {
  event: G['event'] | EngineEvent;
  rolls?: LoggedRoll[];
}

export interface LogEntry<G extends Game> extends Happening<G> {
  /** The only side that may read it. */
  only?: string;
  /** It disclosed a secret. */
  reveals?: true;
  /** How many inputs had been taken when it happened. */
  inputs: number;
}

export interface Checkpoint<G extends Game> {
  /** How many inputs and log entries came before it. */
  inputs: number;
  log: number;
  position: Position<G>;
}

/** A whole battle. Where it stands is `current` plus the inputs since. */
export interface BattleRecord<G extends Game> {
  setup: G['setup'];
  inputs: Input[];
  log: LogEntry<G>[];
  /** The start, then the first step of each turn. */
  checkpoints: Checkpoint<G>[];
  /** The start of the current step. */
  current: Checkpoint<G>;
  /** The first checkpoint from which the inputs are known to fit today's rules. */
  fitsFrom: number;
  /** A fault that stopped it here, and that replaying may not meet again: a bot's, or a battle with no end. */
  fault?: string;
}

export const SAVE_FORMAT = 'sandtable-save';
export const SAVE_VERSION = 1;
/** Only a save that holds an override takes this version, so that earlier releases still open all the others. */
export const UMPIRED_SAVE_VERSION = 2;

export interface Save<G extends Game = Game> extends BattleRecord<G> {
  format: typeof SAVE_FORMAT;
  version: typeof SAVE_VERSION | typeof UMPIRED_SAVE_VERSION;
  system: string;
  stateVersion: number;
}

export function isEngineEvent(event: { type: string }): event is EngineEvent {
  return event.type.startsWith('engine.');
}
