import type { Setup } from '../../content/pack.ts';
import type { System, SystemGame } from '../../contract/system.ts';
import { Battle } from '../../engine/battle.ts';
import { plainAnswer, type Answer } from '../../engine/questions.ts';
import type { Refusal } from '../../engine/refusal.ts';
import type { TimeLimit } from '../../lab/time-limit.ts';
import { Host } from '../../match/host.ts';
import type { ServedOpening } from '../../match/online.ts';
import type { Delivery, Request, Update } from '../../match/protocol.ts';
import { person, realDiceIn, type Seats } from '../../match/seats.ts';
import { causeOf } from '../rebuff.ts';
import type { Systems, Thought } from './errands.ts';
import {
  billingOf,
  changeBetween,
  headIn,
  headOf,
  progressOf,
  saveIn,
  setupFor,
  type Entry,
  type Journal,
  type Lists,
} from './journal.ts';

/** What came of a call. Its entry must be on disk before any of its messages is sent. */
export interface Outcome {
  entry: Entry | null;
  /** JSON, each for one side or for the spectators. */
  messages: { to: string | null; text: string }[];
  refusal?: Refusal | undefined;
  thought?: Omit<Thought, 'setup'> | undefined;
  fault: string | null;
}

/** After a failure the table is gone, since a step that was cut short may have left it in any state. */
export type Attempt<Value> = { value: Value } | { failure: string } | { absent: true };

/** Battles with the same set-up share one, and what their captains have worked out for it. */
interface Shared {
  text: string;
  setup: Setup;
  content: unknown;
}

/** An error's words may quote a hand, so players learn only that there was one. */
function discreet(update: Update<SystemGame>): string {
  return JSON.stringify(update.fault === null ? update : { ...update, waitingFor: [], fault: 'stopped' });
}

class Table {
  readonly shared: Shared;
  readonly host: Host;
  private readonly system: System;
  private readonly battle: Battle<SystemGame>;
  private readonly seats: Seats;
  private readonly billing: ReturnType<typeof billingOf>;
  private stored: { head: string; lists: Lists };

  constructor(system: System, shared: Shared, journal: Journal) {
    const save = saveIn(journal, shared.setup);
    const { seats } = save;
    this.system = system;
    this.shared = shared;
    this.seats = seats;
    this.stored = { head: journal.head, lists: save };
    this.billing = billingOf(system, shared.setup, seats);
    this.battle = new Battle(system.rules, save, { content: shared.content, realDice: realDiceIn(seats) });
    this.host = new Host(system, this.battle, seats, {
      online: true,
      paced: true,
      memory: headIn(journal).memory,
    });
  }

  opening(side: string | null): ServedOpening {
    const seats = Object.entries(this.seats).map(
      ([id, seat]) => [id, seat.kind === 'bot' ? seat : person(seat.realDice)] as const,
    );
    const setup = setupFor(this.system, this.shared.setup, side);
    const { id: system, rules } = this.system;
    return { system, stateVersion: rules.stateVersion, setup, seats: Object.fromEntries(seats) };
  }

  outcome(deliveries: readonly Delivery<SystemGame>[]): Outcome {
    const { host, stored } = this;
    const { fault } = host;
    const [first] = deliveries;
    if (first?.notice.type === 'refused')
      return { entry: null, messages: [], refusal: first.notice.refusal, fault };
    const [save, memory] = [host.save(), host.memory()];
    const head = headOf(fault === null ? save : { ...save, fault }, memory);
    const change = changeBetween(stored.lists, save);
    this.stored = { head, lists: save };
    const standing = { ...this.billing, ...progressOf(this.battle, fault, memory) };
    return {
      entry: change === null && head === stored.head ? null : { head, change, standing },
      messages: deliveries.map(({ to, notice }) => ({ to, text: discreet(notice as Update<SystemGame>) })),
      thought: this.thought(),
      fault,
    };
  }

  private thought(): Outcome['thought'] {
    const turn = this.host.botTurn;
    if (!turn) return undefined;
    const { current, inputs } = this.battle.save();
    return {
      ...turn,
      system: this.system.id,
      position: current.position,
      inputs: inputs.slice(current.inputs),
      fallback: plainAnswer(turn.question),
    };
  }
}

/** The battles that one thread has in memory. Each call to their rules has a time limit. */
export class Tables {
  private readonly systems: Systems;
  private readonly withinLimit: TimeLimit;
  private readonly tables = new Map<string, Table>();

  constructor(systems: Systems, withinLimit: TimeLimit) {
    this.systems = systems;
    this.withinLimit = withinLimit;
  }

  /** The journal must be as `Errands.revive` gave it. */
  async open(id: string, journal: Journal): Promise<Attempt<Outcome>> {
    const system = await this.systems.system(headIn(journal).save.system);
    return this.guarded(id, () => {
      const table = new Table(system, this.share(system, journal.setup), journal);
      this.tables.set(id, table);
      return table.outcome(table.host.open());
    });
  }

  close(id: string): void {
    this.tables.delete(id);
  }

  receive(id: string, side: string, request: Request): Attempt<Outcome> {
    return this.at(id, (table) => table.outcome(table.host.receive(side, request)));
  }

  playBot(id: string, answer: Answer): Attempt<Outcome> {
    return this.at(id, (table) => table.outcome(table.host.playBot(answer)));
  }

  catchUp(id: string, side: string | null): Attempt<string> {
    return this.at(id, ({ host }) => discreet(host.catchUp(side)));
  }

  opening(id: string, side: string | null): Attempt<string> {
    return this.at(id, (table) => JSON.stringify(table.opening(side)));
  }

  private share(system: System, text: string): Shared {
    for (const { shared } of this.tables.values()) if (shared.text === text) return shared;
    const setup = JSON.parse(text) as Setup;
    return { text, setup, content: system.rules.prepare(setup) };
  }

  private at<Value>(id: string, work: (table: Table) => Value): Attempt<Value> {
    const table = this.tables.get(id);
    return table ? this.guarded(id, () => work(table)) : { absent: true };
  }

  private guarded<Value>(id: string, work: () => Value): Attempt<Value> {
    let attempt: Attempt<Value> = { failure: 'The rules ran past their time limit.' };
    try {
      this.withinLimit(() => (attempt = { value: work() }));
    } catch (error) {
      attempt = { failure: causeOf(error) };
    }
    if ('failure' in attempt) this.tables.delete(id);
    return attempt;
  }
}
