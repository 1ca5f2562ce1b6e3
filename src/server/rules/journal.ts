import { scenarioOf, type Setup } from '../../content/pack.ts';
import type { System, SystemGame } from '../../contract/system.ts';
import type { Battle } from '../../engine/battle.ts';
import { difference } from '../../engine/json.ts';
import type { HostMemory } from '../../match/host.ts';
import type { Standing } from '../../match/online.ts';
import type { MatchSave } from '../../match/saves.ts';
import type { Seats } from '../../match/seats.ts';

const LISTS = ['inputs', 'log', 'checkpoints'] as const;

/** The parts of a save that grow. */
export type Lists = Record<(typeof LISTS)[number], readonly unknown[]>;

/** For each list that changed: how much of it stays, and what follows. */
type Change = Partial<Record<keyof Lists, [number, unknown[]]>>;

export interface Head {
  /** All of it but the set-up and the lists. */
  save: Omit<MatchSave, keyof Lists | 'setup'> & { seats: Seats };
  /** Absent until the battle is first opened. */
  memory?: HostMemory | undefined;
}

/** A battle as it is stored, in JSON. An answer writes what it changed, not the whole save again. */
export interface Journal {
  setup: string;
  head: string;
  changes: string[];
}

/** One write to a journal. */
export interface Entry {
  head: string;
  change: string | null;
  standing: Standing;
}

export const NO_LISTS: Lists = { inputs: [], log: [], checkpoints: [] };

export function changeBetween(before: Lists, after: Lists): string | null {
  const change: Change = {};
  for (const name of LISTS) {
    const [old, now] = [before[name], after[name]];
    let kept = 0;
    while (kept < old.length && kept < now.length && !difference(old[kept], now[kept])) kept++;
    if (kept < old.length || kept < now.length) change[name] = [kept, now.slice(kept)];
  }
  return Object.keys(change).length > 0 ? JSON.stringify(change) : null;
}

function listsIn(changes: readonly string[]): Lists {
  const lists: Record<keyof Lists, unknown[]> = { inputs: [], log: [], checkpoints: [] };
  for (const change of changes.map((text) => JSON.parse(text) as Change)) {
    for (const name of LISTS) {
      const [kept, added] = change[name] ?? [lists[name].length, []];
      lists[name].length = kept;
      for (const item of added) lists[name].push(item);
    }
  }
  return lists;
}

export function headIn({ head }: { head: string }): Head {
  return JSON.parse(head) as Head;
}

export function headOf({ setup, inputs, log, checkpoints, ...save }: MatchSave, memory?: HostMemory): string {
  return JSON.stringify({ save, memory });
}

/** It checks nothing. */
export function saveIn(
  journal: Journal,
  setup = JSON.parse(journal.setup) as Setup,
): MatchSave & { seats: Seats } {
  return { ...headIn(journal).save, setup, ...listsIn(journal.changes) } as MatchSave & { seats: Seats };
}

export function setupFor(system: System, setup: Setup, side: string | null): Setup {
  return system.conceal?.(setup, side) ?? setup;
}

/** The part of a standing that never changes. */
export function billingOf(
  system: System,
  setup: Setup,
  seats: Seats,
): Pick<Standing, 'system' | 'scenario' | 'sides'> {
  const { name, sides } = scenarioOf(setupFor(system, setup, null));
  return {
    system: system.name,
    scenario: name,
    sides: sides.map(({ id, name, colour }) => ({ id, name, colour, bot: seats[id]?.kind === 'bot' })),
  };
}

export function progressOf(
  battle: Battle<SystemGame>,
  fault: string | null,
  memory?: HostMemory,
): Omit<Standing, 'system' | 'scenario' | 'sides'> {
  const asked = memory?.undoAsked;
  return {
    turn: battle.turn,
    waitingFor: fault === null ? battle.questions.map(({ side }) => side) : [],
    result: battle.result,
    stopped: fault !== null,
    undoAskedBy: asked && !asked.declined ? asked.side : null,
  };
}
