import type { System } from '../contract/system.ts';
import { playOut } from '../engine/play-out.ts';
import { botIndex, setupFor, streamsFor, type PlaytestPlan } from './plan.ts';
import { noTimeLimit, type TimeLimit } from './time-limit.ts';
import { addBattle, noTotals, type Fault, type Outcome, type Totals } from './totals.ts';

/** A job for any thread: so many of a plan's battles, from the one numbered `first`. */
export interface Batch {
  plan: PlaytestPlan;
  first: number;
  count: number;
}

const STUCK = 'The battle was stuck in a loop that asks and rolls nothing.';

/** Plays one system's batches. It keeps the last content, and with it the tables that bots have worked out. */
export class BatchPlayer {
  private readonly system: System;
  private readonly withinLimit: TimeLimit;
  private prepared: { setup: string; content: unknown } | undefined;

  constructor(system: System, withinLimit: TimeLimit = noTimeLimit) {
    this.system = system;
    this.withinLimit = withinLimit;
  }

  play({ plan, first, count }: Batch): Totals {
    const content = this.contentOf(plan);
    const battles: (Outcome | Fault)[] = [];
    while (battles.length < count) {
      const before = battles.length;
      const finished = this.withinLimit(() => {
        while (battles.length < count) battles.push(this.attempt(plan, content, first + battles.length));
      });
      // Only a battle that had the whole time to itself is stuck.
      if (!finished && battles.length === before) battles.push({ battle: first + before, cause: STUCK });
    }
    const totals = noTotals();
    for (const battle of battles) addBattle(totals, battle);
    return totals;
  }

  private contentOf(plan: PlaytestPlan): unknown {
    const setup = JSON.stringify(plan.setup);
    if (this.prepared?.setup !== setup) {
      this.prepared = { setup, content: this.system.rules.prepare(plan.setup) };
    }
    return this.prepared.content;
  }

  private attempt(plan: PlaytestPlan, shared: unknown, battle: number): Outcome | Fault {
    const { system } = this;
    try {
      const content = plan.drawArmies ? system.rules.prepare(setupFor(system, plan, battle)) : shared;
      return fight(system, plan, content, battle);
    } catch (error) {
      return { battle, cause: error instanceof Error ? error.message : String(error) };
    }
  }
}

function fight(system: System, plan: PlaytestPlan, content: unknown, battle: number): Outcome {
  const { rules, measures } = system;
  const abilities: string[] = [];
  const listen = (event: { type: string }): void => {
    const ability = measures.abilityUsed?.(event);
    if (ability !== undefined && !abilities.includes(ability)) abilities.push(ability);
  };
  const { dice, players } = streamsFor(system, plan, battle);
  const { result, state, turns, decisions } = playOut(rules, content, {
    dice,
    players,
    listen: plan.countAbilities ? listen : undefined,
  });
  let winner: Outcome['winner'] = null;
  if (result.winner !== null) {
    const side = rules.sides(content).indexOf(result.winner);
    if (side < 0) throw new Error(`The winner, "${result.winner}", is not one of the sides.`);
    winner = { side, bot: botIndex(plan, battle, side) };
  }
  const { reason } = result;
  return { winner, reason, turns, decisions, measures: measures.count(content, state), abilities };
}
