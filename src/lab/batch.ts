import type { Setup } from '../content/pack.ts';
import type { System } from '../contract/system.ts';
import { playOut } from '../engine/play-out.ts';
import { Notebook, rollOf, type Roll } from './notebook.ts';
import type { Outcome } from './notes.ts';
import { armiesVary, botIndex, setupFor, streamsFor, type PlaytestPlan } from './plan.ts';
import { noTimeLimit, type TimeLimit } from './time-limit.ts';
import { addBattle, noTotals, type Fault, type Totals } from './totals.ts';

/** A job for any thread: so many of a plan's battles, from the one numbered `first`. */
export interface Batch {
  plan: PlaytestPlan;
  first: number;
  count: number;
}

export const DRAWN = -1;
export const FAULTY = -2;

/** What came of a batch. */
export interface Played {
  totals: Totals;
  /** For each battle, the winning side's place, or `DRAWN` or `FAULTY`. */
  winners: number[];
  /** How long it took, by which the next batches are sized. */
  milliseconds: number;
}

interface Prepared {
  setup: Setup;
  content: unknown;
  roll: Roll;
}

const STUCK = 'The battle was stuck in a loop that asks and rolls nothing.';
/** A comparison or a study goes round its set-ups, and a large sweep has too many to keep. */
const SETUPS_KEPT = 12;

/** Plays one system's batches. It keeps the last few contents, and with them the tables that bots have worked out. */
export class BatchPlayer {
  private readonly system: System;
  private readonly kept = new Map<string, Prepared>();

  constructor(system: System) {
    this.system = system;
  }

  play(batch: Batch, withinLimit?: TimeLimit): Played {
    const started = performance.now();
    const totals = noTotals();
    const winners = this.fight(batch, withinLimit).map((battle) => {
      addBattle(totals, battle);
      return 'cause' in battle ? FAULTY : (battle.winner?.side ?? DRAWN);
    });
    return { totals, winners, milliseconds: performance.now() - started };
  }

  fight({ plan: given, first, count }: Batch, withinLimit = noTimeLimit): (Outcome | Fault)[] {
    const shared = this.preparedFor(given.setup);
    const plan = { ...given, setup: shared.setup };
    const battles: (Outcome | Fault)[] = [];
    while (battles.length < count) {
      const before = battles.length;
      const finished = withinLimit(() => {
        while (battles.length < count) battles.push(this.attempt(plan, shared, first + battles.length));
      });
      // Only a battle that had the whole time to itself is stuck.
      if (!finished && battles.length === before) battles.push({ battle: first + before, cause: STUCK });
    }
    return battles;
  }

  private prepare(setup: Setup): Prepared {
    const content = this.system.rules.prepare(setup);
    return { setup, content, roll: rollOf(this.system, content) };
  }

  private preparedFor(setup: Setup): Prepared {
    const key = JSON.stringify(setup);
    const prepared = this.kept.get(key) ?? this.prepare(setup);
    this.kept.delete(key);
    this.kept.set(key, prepared);
    if (this.kept.size > SETUPS_KEPT) this.kept.delete(this.kept.keys().next().value!);
    return prepared;
  }

  private attempt(plan: PlaytestPlan, shared: Prepared, battle: number): Outcome | Fault {
    const { system } = this;
    try {
      const prepared = armiesVary(plan) ? this.prepare(setupFor(system, plan, battle)) : shared;
      return fightOne(system, plan, prepared, battle);
    } catch (error) {
      return { battle, cause: error instanceof Error ? error.message : String(error) };
    }
  }
}

function fightOne(system: System, plan: PlaytestPlan, { content, roll }: Prepared, battle: number): Outcome {
  const { rules, measures } = system;
  const abilities: string[] = [];
  const notebook = plan.details ? new Notebook(system, content, roll) : undefined;
  const listen = (event: { type: string }, state: unknown): void => {
    const ability = measures.abilityUsed?.(event);
    if (ability !== undefined && !abilities.includes(ability)) abilities.push(ability);
    notebook?.hear(event, state);
  };
  const { dice, players } = streamsFor(system, plan, battle);
  const { result, state, turns, decisions } = playOut(rules, content, {
    dice,
    players,
    listen: plan.countAbilities ? listen : undefined,
  });
  let winner: Outcome['winner'] = null;
  if (result.winner !== null) {
    const side = roll.sides.indexOf(result.winner);
    if (side < 0) throw new Error(`The winner, "${result.winner}", is not one of the sides.`);
    winner = { side, bot: botIndex(plan, battle, side) };
  }
  return {
    battle,
    winner,
    reason: result.reason,
    turns,
    decisions,
    measures: measures.count(content, state),
    abilities,
    notes: notebook?.close(state, result),
  };
}
