import type { Chance } from '../dice/chance.ts';
import type { Params } from '../text/words.ts';
import type { Intervention, Told } from './override.ts';
import type { Answer, AnswerTo, RuleQuestion } from './questions.ts';
import type { Refusal } from './refusal.ts';

/** The types of one game, gathered under one name. All but `content` are plain JSON. */
export interface Game {
  /** The cards, scenario and settings that a battle is played with, as a save keeps them. */
  setup: unknown;
  /** The set-up compiled for play. It is fixed for the whole battle. */
  content: unknown;
  state: unknown;
  /** What one side may know. */
  view: unknown;
  /** Something to do next. Its arguments are public: secrets belong in the state. */
  step: { name: string };
  event: { type: string };
}

export interface Result {
  /** `null` for a draw. */
  winner: string | null;
  /** The sentence is the message `result.<reason>`, filled from `about`. */
  reason: string;
  about?: Params;
  rule?: string;
}

/** A battle between two steps. */
export interface Position<G extends Game> {
  state: G['state'];
  /** The steps that are waiting; the last runs first. */
  agenda: G['step'][];
  result: Result | null;
}

/** What a rule turns to for all that it cannot decide itself. */
export interface Umpire<G extends Game> {
  readonly content: G['content'];
  readonly state: G['state'];
  /** False when nobody reads events, so that a rule can skip work that only explains. */
  readonly heard: boolean;

  ask<const Q extends RuleQuestion>(question: Q): AnswerTo<Q>;
  /** Sealed answers, one question a side, collected in any order and returned in the order asked. */
  askAll<const Q extends RuleQuestion>(questions: readonly Q[]): AnswerTo<Q>[];
  /**
   * The dice that a side rolls for a purpose. Their faces appear in the log with the next event or, if they
   * are rolled behind a screen, with the next that is told to that side alone.
   */
  chance(side: string, key: string, screened?: boolean): Chance;
  /** Logs what happened, for everyone or for one side. */
  tell(event: G['event'], only?: string): void;
  /** Like `tell`, for an event that discloses a secret: it cannot be freely undone. */
  reveal(event: G['event'], only?: string): void;
  /** Sets a step to run next, ahead of those already waiting. */
  schedule(step: G['step']): void;
  /** Ends the battle when the current step returns. */
  finish(result: Result): void;
}

export type Steps<G extends Game> = {
  readonly [Name in G['step']['name']]: (umpire: Umpire<G>, step: G['step'] & { name: Name }) => void;
};

export interface Rules<G extends Game> {
  readonly id: string;
  /** Raised whenever the shape of the state or of a step changes. */
  readonly stateVersion: number;
  prepare(setup: G['setup']): G['content'];
  sides(content: G['content']): readonly string[];
  start(content: G['content']): { state: G['state']; step: G['step'] };
  readonly steps: Steps<G>;
  turn(state: G['state']): number;
  /** Built by allow-list; `null` is a spectator. It may share parts of the state, which its readers never change. */
  view(content: G['content'], state: G['state'], side: string | null): G['view'];
  /** The rules' own limits on an answer that already has the right form. */
  check?(
    content: G['content'],
    view: () => G['view'],
    question: RuleQuestion,
    answer: Answer,
  ): Refusal | null;
  /** How a player overrules them. `umpiredRules` makes it from a system's hooks. */
  readonly umpire?: {
    /** Whether a step opens between two actions. */
    opens(step: G['step']): boolean;
    /** Whether the current step can start again from the state at its question, which this may adjust. */
    resume(position: Position<G>): boolean;
    /** Changes a position in place. After a refusal it is of no more use. */
    intervene(
      content: G['content'],
      position: Position<G>,
      side: string,
      change: Intervention,
    ): Told[] | Refusal;
  };
}
