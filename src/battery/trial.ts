import { findBot } from '../bots/roster.ts';
import type { System, SystemGame } from '../contract/system.ts';
import { seededRandom, type Random } from '../dice/random.ts';
import type { Battle } from '../engine/battle.ts';
import { difference } from '../engine/json.ts';
import { playOut, type PlayedOut } from '../engine/play-out.ts';
import type { Bot, Player } from '../engine/player.ts';
import { startPosition, type Position } from '../engine/position.ts';
import type { TypeDice } from '../engine/questions.ts';
import type { Steps, Umpire } from '../engine/rules.ts';

/** One seeded battle of the battery. */
export interface Trial {
  system: System;
  setup: SystemGame['setup'];
  content: unknown;
  seed: number;
  /** By name, in the order of the sides. */
  bots: readonly string[];
}

export function diceOf({ seed }: Trial): Random {
  return seededRandom(seed, 0, 0);
}

export function playersOf({ system, seed, bots }: Trial): Player<SystemGame>[] {
  return bots.map((name, index) => ({
    bot: findBot(system, name)!,
    random: seededRandom(seed, 0, index + 1),
  }));
}

/** A stream for a check's own use, which leaves the battle as it would have been. */
export function spareRandom({ seed }: Trial): Random {
  return seededRandom(seed, 1, 0);
}

export function demandSame(complaint: string, name: string, a: unknown, b: unknown): void {
  const found = difference(a, b, name);
  if (found) throw new Error(`${complaint}: ${found}.`);
}

const ALWAYS_SAMPLED = 6;
const THEN_ONE_IN = 5;

/** Thins out a costly test: it picks the first few of each kind of thing, so that rare ones are never missed. */
export function sampler(): (kind: string) => boolean {
  const counts = new Map<string, number>();
  return (kind) => {
    const count = (counts.get(kind) ?? 0) + 1;
    counts.set(kind, count);
    return count <= ALWAYS_SAMPLED || count % THEN_ONE_IN === 0;
  };
}

export interface Watcher {
  /** Called before each step, which is then the last of the agenda, and at the end. It must change nothing. */
  between?(position: Position<SystemGame>): void;
  /** Stands between the umpire and each bot. */
  around?(bot: Bot<SystemGame>, state: unknown): Bot<SystemGame>;
  listen?: (event: SystemGame['event']) => void;
}

/** Plays a trial as a playtest does, under watch. */
export function watch(trial: Trial, watcher: Watcher): PlayedOut<SystemGame> {
  const { rules } = trial.system;
  const position = startPosition(rules, trial.content);
  const watched = (umpire: Umpire<SystemGame>, step: SystemGame['step']): void => {
    watcher.between?.({ ...position, agenda: [...position.agenda, step] });
    rules.steps[step.name]!(umpire, step);
  };
  const steps: Steps<SystemGame> = Object.fromEntries(
    Object.keys(rules.steps).map((name) => [name, watched]),
  );
  const players = playersOf(trial).map(({ bot, random }) => ({
    bot: watcher.around?.(bot, position.state) ?? bot,
    random,
  }));
  const options = { dice: diceOf(trial), players, from: position, listen: watcher.listen };
  const played = playOut({ ...rules, steps }, trial.content, options);
  watcher.between?.(position);
  return played;
}

/** Has bots answer a logged battle's first open question; false once it is over. `typeIn` supplies real dice. */
export function advance(
  battle: Battle<SystemGame>,
  players: readonly Player<SystemGame>[],
  typeIn: (question: TypeDice) => number[] | null = () => null,
): boolean {
  if (battle.fault !== null) throw new Error(`The rules failed in turn ${battle.turn}: ${battle.fault}`);
  const [question] = battle.questions;
  if (!question) return false;
  const player = players[battle.sides.indexOf(question.side)]!;
  const answer = question.kind === 'dice' ? typeIn(question) : battle.consult(question, player);
  const refusal = battle.answer(question.side, answer);
  if (refusal) throw new Error(`An answer to "${question.key}" was refused: ${refusal.reason}.`);
  return true;
}
