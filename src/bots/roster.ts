import type { Bot } from '../engine/player.ts';
import type { Game } from '../engine/rules.ts';
import type { Searchable } from './foresight.ts';
import { general, liveGeneral } from './general.ts';

export const GENERAL = 'general';
const LARGEST_BUDGET = 100_000;

const WITH_BUDGET = /^general:([1-9]\d*)$/;

/** A system's own bots, the weakest first, and then the general. */
export function botNames<G extends Game>({ bots }: Searchable<G>): string[] {
  return [...new Set([...Object.keys(bots), GENERAL])];
}

/** A bot for a playtest, which repeats itself at the same seed. `general:400` has 400 playouts for a decision. */
export function findBot<G extends Game>(system: Searchable<G>, name: string): Bot<G> | undefined {
  if (Object.hasOwn(system.bots, name)) return system.bots[name];
  if (name === GENERAL) return general(system);
  const playouts = Number(WITH_BUDGET.exec(name)?.[1]);
  return playouts <= LARGEST_BUDGET ? general(system, { playouts }) : undefined;
}

/** A bot that plays a person. The general then searches harder, but watches the clock. */
export function liveBot<G extends Game>(system: Searchable<G>, name: string): Bot<G> {
  if (Object.hasOwn(system.bots, name)) return system.bots[name]!;
  return name === GENERAL || WITH_BUDGET.test(name) ? liveGeneral(system) : system.bots.captain;
}
