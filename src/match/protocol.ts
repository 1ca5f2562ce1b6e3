import { z } from 'zod';
import type { Override } from '../engine/override.ts';
import type { Question } from '../engine/questions.ts';
import type { Happening } from '../engine/record.ts';
import type { Refusal } from '../engine/refusal.ts';
import type { Game, Result } from '../engine/rules.ts';
import type { Undo } from '../engine/undo.ts';

const LONGEST_KEY = 100;

/** From a seat to the host. `number` is the question's, so that a repeated or stale answer changes nothing. */
export type Request =
  | { type: 'answer'; number: number; value: unknown }
  /** Lets the captain answer this once. */
  | { type: 'decide'; number: number }
  /** Starts or stops leaving a routine question to the captain. */
  | { type: 'delegate'; key: string; on: boolean }
  /** Online, an undo past a roll asks the other player. */
  | { type: 'undo'; number?: number | undefined }
  /** Allows or declines the undo of that number. Whoever asked for it can only withdraw it. */
  | { type: 'consent'; number: number; agree: boolean }
  /** Umpire mode, which is for players at one screen: an online host refuses it. */
  | { type: 'override'; number: number; override: Override }
  | { type: 'resign' };

/** What each type of request holds. */
export const requestSchemas = {
  answer: z.object({ number: z.number(), value: z.unknown() }),
  decide: z.object({ number: z.number() }),
  delegate: z.object({ key: z.string().max(LONGEST_KEY), on: z.boolean() }),
  undo: z.object({ number: z.number().optional() }),
  consent: z.object({ number: z.number(), agree: z.boolean() }),
  override: z.object({ number: z.number(), override: z.unknown() }),
  resign: z.object({}),
} satisfies Record<Request['type'], z.ZodType>;

export function isRequest(data: unknown): data is Request {
  const type = (data as Partial<Request> | null | undefined)?.type;
  return (
    typeof type === 'string' &&
    Object.hasOwn(requestSchemas, type) &&
    requestSchemas[type].safeParse(data).success
  );
}

/** A wish to undo past a roll. It lapses when the battle moves on. */
export interface UndoAsked {
  side: string;
  number: number;
  declined: boolean;
}

/** All that one seat may know, after each answer. */
export interface Update<G extends Game = Game> {
  type: 'update';
  turn: number;
  view: G['view'];
  question: Question | null;
  number: number;
  /** The steps that are waiting, the current one last. With the view, it is all that a hint needs. */
  agenda: G['step'][];
  /** The sides that have a question to answer. */
  waitingFor: string[];
  /** The reader keeps its first `from` entries, drops the rest and adds these. */
  log: { from: number; entries: Happening<G>[] };
  undo: Undo;
  undoAsked: UndoAsked | null;
  delegated: string[];
  /** The battle holds an override. */
  umpired?: true;
  /** An umpire may change the position now. */
  betweenActions?: true;
  result: Result | null;
  fault: string | null;
}

/** From the host to a seat. */
export type Notice<G extends Game = Game> = Update<G> | { type: 'refused'; refusal: Refusal };

export interface Delivery<G extends Game = Game> {
  /** `null` is a spectator. */
  to: string | null;
  notice: Notice<G>;
}
