import type { OwnFile } from '../../content/own-files.ts';
import type { Setup } from '../../content/pack.ts';
import type { System, SystemGame } from '../../contract/system.ts';
import { secureRandom } from '../../dice/random.ts';
import { Battle } from '../../engine/battle.ts';
import type { Position } from '../../engine/position.ts';
import type { Answer } from '../../engine/questions.ts';
import type { Input } from '../../engine/record.ts';
import type { TimeLimit } from '../../lab/time-limit.ts';
import { botAnswer, type BotTurn } from '../../match/bot-answer.ts';
import type { HostMemory } from '../../match/host.ts';
import { openSave, type OpenedSave, type OpenOptions } from '../../match/saves.ts';
import { realDiceIn, type Seats } from '../../match/seats.ts';
import type { Catalogue, LoadedSetup } from '../../systems/catalogue.ts';
import {
  billingOf,
  changeBetween,
  headIn,
  headOf,
  NO_LISTS,
  progressOf,
  saveIn,
  type Entry,
  type Journal,
  type Lists,
} from './journal.ts';
import { fileOf, readNewBattle, seatsOf } from './new-battle.ts';

export type Systems = OpenOptions['systems'];

/** All that a bot's thread needs: the current step, and nothing of the battle's past. */
export interface Thought extends BotTurn {
  system: string;
  setup: string;
  position: Position<SystemGame>;
  inputs: Input[];
  /** For a bot that fails or runs out of time. */
  fallback: Answer;
}

export interface Begun extends Entry {
  setup: string;
}

export interface Revived {
  journal: Journal;
  /** What today's rules changed in it, to be stored before anyone sees the battle. */
  entry: Entry | null;
}

/** Set-ups for which a bot's thread keeps what its bots have worked out. */
const SETUPS_KEPT = 8;

function entryOf(match: Omit<OpenedSave, 'misfit'>, stored: Lists, memory?: HostMemory): Entry {
  const { system, setup, battle, seats } = match;
  const save = { ...battle.save(), seats };
  return {
    head: headOf(save, memory),
    change: changeBetween(stored, save),
    standing: { ...billingOf(system, setup, seats), ...progressOf(battle, battle.fault, memory) },
  };
}

/** Under other rules the open questions may be others, which no answer on its way may reach. */
function renumbered(memory: HostMemory): HostMemory {
  const numbers = Object.entries(memory.numbers).map(([side, number]) => [side, number + 1] as const);
  return { ...memory, numbers: Object.fromEntries(numbers), undoAsked: null };
}

/** Work that may take long, and so is kept off the threads that battles are played on. */
export class Errands {
  private readonly catalogueWith: (files: readonly OwnFile[]) => Catalogue;
  private readonly systems: Systems;
  private readonly withinLimit: TimeLimit;
  private readonly prepared = new Map<string, { setup: Setup; content: unknown }>();

  constructor(catalogueWith: Errands['catalogueWith'], withinLimit: TimeLimit) {
    this.catalogueWith = catalogueWith;
    this.systems = catalogueWith([]);
    this.withinLimit = withinLimit;
  }

  async begin(body: Uint8Array): Promise<Begun> {
    const { files = [], seats, ...request } = readNewBattle(body);
    const loaded = await this.catalogueWith(files.map(fileOf)).loadSetup(request);
    const { system, setup } = loaded;
    return this.start(loaded, seatsOf(system, system.rules.sides(system.rules.prepare(setup)), seats));
  }

  async rematch(journal: Journal): Promise<Begun> {
    const match = await this.open(journal);
    return this.start(match, match.seats);
  }

  /** Checks a stored battle as any save is checked, and brings it up to this release. */
  async revive(stored: Journal): Promise<Revived> {
    const match = await this.open(stored);
    const before = saveIn(stored, match.setup);
    const { memory } = headIn(stored);
    const entry = entryOf(match, before, memory && match.misfit ? renumbered(memory) : memory);
    const whole = changeBetween(NO_LISTS, match.battle.save())!;
    const changed =
      entry.change !== null ||
      match.misfit !== null ||
      before.stateVersion !== match.system.rules.stateVersion;
    return {
      journal: { setup: JSON.stringify(match.setup), head: entry.head, changes: [whole] },
      entry: changed ? entry : null,
    };
  }

  /** It checks nothing, so that even a battle that no longer opens can be rescued. */
  save(journal: Journal): string {
    return JSON.stringify(saveIn(journal));
  }

  async think(thought: Thought): Promise<Answer> {
    const system = await this.systems.system(thought.system);
    let answer = thought.fallback;
    const finished = this.withinLimit(() => {
      const { setup, content } = this.prepare(system, thought.setup);
      const current = { inputs: 0, log: 0, position: thought.position };
      const record = { setup, inputs: thought.inputs, log: [], checkpoints: [current], current, fitsFrom: 0 };
      answer = botAnswer(system, new Battle(system.rules, record, { content }), thought, secureRandom());
    });
    if (!finished) this.prepared.clear();
    return answer;
  }

  private open(journal: Journal): Promise<OpenedSave> {
    return openSave(this.save(journal), { file: 'battle', systems: this.systems });
  }

  private start({ system, setup }: LoadedSetup, seats: Seats): Begun {
    let begun: Begun | undefined;
    this.withinLimit(() => {
      const battle = Battle.start(system.rules, setup, { realDice: realDiceIn(seats) });
      begun = { ...entryOf({ system, setup, battle, seats }, NO_LISTS), setup: JSON.stringify(setup) };
    });
    if (!begun) throw new Error('The rules ran past their time limit in starting a battle.');
    return begun;
  }

  private prepare(system: System, text: string): { setup: Setup; content: unknown } {
    let prepared = this.prepared.get(text);
    if (!prepared) {
      const setup = JSON.parse(text) as Setup;
      prepared = { setup, content: system.rules.prepare(setup) };
      if (this.prepared.size === SETUPS_KEPT) this.prepared.delete(this.prepared.keys().next().value!);
      this.prepared.set(text, prepared);
    }
    return prepared;
  }
}
