import type { Random } from '../dice/random.ts';
import type { Position } from '../engine/position.ts';
import type { Refusal } from '../engine/refusal.ts';
import type { Game } from '../engine/rules.ts';
import type { Pose } from '../field/point.ts';
import type { Text } from '../text/language.ts';
import type { SceneCard } from './scene.ts';

/**
 * Umpire mode: how a player may overrule the rules. Each hook changes a copy of the position as it stood when the
 * current step started, with that step last in its agenda, and the step then starts again. After a refusal the copy
 * is dropped, so a hook may change first and check afterwards. Pieces are those in the player's scene, by their ids.
 */
export interface Umpiring<G extends Game> {
  /** The steps that open between two actions. The umpire may step in until one of their questions is answered. */
  steps: readonly G['step']['name'][];
  /**
   * For a step that changes the state before it asks, as by dealing cards. It is given the state as the player sees
   * it, and returns true if the step can start again from there, once it has put back whatever must not count twice.
   */
  resume?(position: Position<G>): boolean;
  /** Puts a piece anywhere that it can stand. */
  move(content: G['content'], position: Position<G>, piece: string, to: Pose): Refusal | null;
  /** It counts as lost, and nothing follows from that: no test, no pursuit. It is never a side's last. */
  remove(content: G['content'], position: Position<G>, piece: string): Refusal | null;
  /** Ends what is under way, and gives a side the next action. With a piece, it makes that piece able to take it. */
  actNext(content: G['content'], position: Position<G>, side: string, piece?: string): Refusal | null;
  /** A piece's cards and counters, as far as the view shows them. */
  counters(content: G['content'], view: G['view'], piece: string): Counter<G>[];
  /** A side's hand, pools and score. */
  sideCounters?(content: G['content'], view: G['view'], side: string): Counter<G>[];
  /** Called after every change, to mend an agenda that it has left with nothing to act on. */
  settle?(content: G['content'], position: Position<G>): Refusal | null;
}

export interface Settable<G extends Game, Value> {
  /** A stable name, which saves keep. */
  key: string;
  name: Text;
  value: Value;
  /** The other side is told only that something has changed. */
  secret?: boolean;
  /** It is given only a value that is offered, and a new one. `random` is for what must be drawn unseen. */
  set(position: Position<G>, value: Value, random: Random): Refusal | null;
}

export interface NumberCounter<G extends Game> extends Settable<G, number> {
  kind: 'number';
  least: number;
  most: number;
  /** The card whose copies it counts. One that is not held is listed apart, among those that can be added. */
  card?: SceneCard;
}

export interface FlagCounter<G extends Game> extends Settable<G, boolean> {
  kind: 'flag';
}

export interface ChoiceCounter<G extends Game> extends Settable<G, string> {
  kind: 'choice';
  /** The name of each value, the present one included. */
  options: Readonly<Record<string, Text>>;
}

/** Something about a piece or a side that the umpire may change. */
export type Counter<G extends Game = Game> = NumberCounter<G> | FlagCounter<G> | ChoiceCounter<G>;

/** Refuses an override with a sentence that no rule's message gives. */
export function because(why: Text): Refusal {
  return { reason: 'umpire.because', about: { why } };
}

/** For `actNext`: the side has no piece that could act. */
export const NOBODY_READY: Refusal = { reason: 'umpire.nobodyReady' };

/** For what cannot be done while the armies deploy. */
export const NOT_STARTED: Refusal = { reason: 'umpire.notStarted' };

/** For `actNext`, between the end of one turn and the start of the next. */
export const TURN_OVER: Refusal = { reason: 'umpire.turnOver' };

/** For the many changes that nothing can refuse: `set: ({ state }, pins) => assign(unitIn(state), { pins })`. */
export function assign<Target extends object>(target: Target, changes: Partial<Target>): null {
  Object.assign(target, changes);
  return null;
}
