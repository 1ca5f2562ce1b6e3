import type { Random } from '../dice/random.ts';
import type { Bot, Desk } from '../engine/player.ts';
import type { Answer, RuleQuestion } from '../engine/questions.ts';
import type { Game, Rules } from '../engine/rules.ts';

/** An answer that a captain considered, and what it thought of it. Only differences between scores count. */
export interface Candidate {
  answer: Answer;
  score: number;
}

/** How a battle stands, in the currency of the captain's scores. */
export interface Judgement<G extends Game> {
  /** How far ahead a side is between two steps of an imagined battle; negative if it is behind. */
  lead(content: G['content'], state: G['state'], side: string): number;
  /** The lead that wins about three battles in four. */
  telling: number;
  /** How far the battle has gone, counted in rounds: in one, each side has its chance to act. The default is the turn. */
  clock?(content: G['content'], state: G['state']): number;
  /** How far the clock runs before an imagined battle is judged. The default is half a round. */
  horizon?: number;
}

/** What a system may tell the general, to make it stronger for the same work. */
export interface Foresight<G extends Game> {
  /**
   * A few answers that differ in kind, the best first; the general adds the captain's own and drops the illegal.
   * An empty list leaves the question to the captain. With none, it tries each option of a pick or a number.
   */
  candidates?(question: RuleQuestion, desk: Desk<G>): Candidate[] | undefined;
  /**
   * For candidates whose scores see further than the captain's: how many playouts their order is worth. They then
   * stand in for the captain's own answer. It suits a game whose dice drown the gap between two good moves.
   */
  trust?: number;
  /** Without it, imagined battles are played to their end. */
  judgement?: Judgement<G>;
}

/** The part of a system that the general works with. */
export interface Searchable<G extends Game> {
  readonly rules: Rules<G>;
  readonly bots: { readonly random: Bot<G>; readonly captain: Bot<G> } & Readonly<Record<string, Bot<G>>>;
  readonly foresight?: Foresight<G>;
  imagine(content: G['content'], view: G['view'], random: Random): G['state'];
}
