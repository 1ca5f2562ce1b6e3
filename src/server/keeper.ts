import type { Answer } from '../engine/questions.ts';
import type { Refusal } from '../engine/refusal.ts';
import type { Request } from '../match/protocol.ts';
import type { ServerLimits } from './limits.ts';
import { causeOf, Rebuff, type Log } from './rebuff.ts';
import type { Crew, Remote } from './rules/crew.ts';
import { headIn, type Entry } from './rules/journal.ts';
import type { Attempt, Outcome, Tables } from './rules/tables.ts';
import type { Archive } from './storage/archive.ts';

/** What all the battles of a server share. */
export interface Premises {
  archive: Archive;
  crew: Crew;
  limits: ServerLimits;
  log: Log;
}

/** Lends a battle a lane and the memory for it, or refuses. */
export interface Lodging {
  take(keeper: Keeper, bytes: number): Remote<Tables>;
  leave(keeper: Keeper): void;
}

interface Lodged {
  lane: Remote<Tables>;
  setup: string;
  revision: number;
  bytes: number;
}

/** One overrun may be the machine's doing, such as a lid that closed. */
const TRIES = 2;
const RETRY_MILLISECONDS = 5000;

/**
 * Keeps one battle's rules and its journal in step: a call runs on a lane, its entry reaches the disk,
 * and only then is anyone told. After any failure the lane's copy is dropped, and the disk is the truth.
 */
export class Keeper {
  usedAt = Date.now();
  private readonly id: string;
  private readonly premises: Premises;
  private readonly lodging: Lodging;
  private readonly deliver: (to: string | null, text: string) => void;
  private lodged: Lodged | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private waiting = 0;
  private thinking = false;
  private thought: Outcome['thought'];
  private unopenable = false;
  private closed = false;

  constructor(id: string, premises: Premises, lodging: Lodging, deliver: Keeper['deliver']) {
    this.id = id;
    this.premises = premises;
    this.lodging = lodging;
    this.deliver = deliver;
  }

  get busy(): boolean {
    return this.waiting > 0 || this.thinking;
  }

  /** One piece of work ends, its writing included, before the next begins. */
  inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    this.waiting++;
    const done = this.queue.then(work).finally(() => {
      this.waiting--;
      this.usedAt = Date.now();
    });
    this.queue = done.catch(() => undefined);
    return done;
  }

  /** To be called in turn, as is `receive`. */
  read(what: 'catchUp' | 'opening', side: string | null): Promise<string> {
    return this.call(({ lane }) => lane(what, this.id, side));
  }

  async receive(side: string, request: Request): Promise<Refusal | undefined> {
    const { battleBytes } = this.premises.limits;
    const outcome = await this.call(({ lane, bytes }) => {
      if (bytes >= battleBytes && request.type !== 'resign')
        throw new Rebuff('battleTooLarge', { megabytes: battleBytes / 1_000_000 });
      return lane('receive', this.id, side, request);
    });
    if (!outcome.refusal) await this.publish(outcome);
    return outcome.refusal;
  }

  /** Frees its memory. The next call brings it back, and no client can tell. */
  unload(): void {
    void this.lodged?.lane('close', this.id).catch(() => undefined);
    this.lodged = this.thought = undefined;
    this.lodging.leave(this);
  }

  /** Resolves when the work in hand is done. */
  close(): Promise<unknown> {
    this.closed = true;
    return this.queue;
  }

  private async call<Value>(ask: (lodged: Lodged) => Promise<Attempt<Value>>): Promise<Value> {
    for (let failures = 0; ;) {
      const attempt = await ask(this.lodged ?? (await this.load())).catch((error: unknown) => ({
        failure: causeOf(error),
      }));
      if ('value' in attempt) return attempt.value;
      this.unload();
      if ('absent' in attempt || this.closed) continue;
      if (++failures > TRIES) throw new Error(`Battle ${this.id} cannot be shown: ${attempt.failure}`);
      if (failures === TRIES) await this.stop(attempt.failure);
    }
  }

  private async load(): Promise<Lodged> {
    const { archive, crew, log } = this.premises;
    if (this.closed) throw new Rebuff('busy');
    if (this.unopenable) throw new Rebuff('unopenable');
    try {
      const { revision, bytes } = archive.listing(this.id);
      const lane = this.lodging.take(this, bytes);
      const { journal, entry } = await crew.clerks('revive', archive.journal(this.id));
      const lodged = (this.lodged = { lane, setup: journal.setup, revision, bytes });
      if (entry) await this.store(entry);
      const opened = await lane('open', this.id, journal);
      if (!('value' in opened)) throw new Error('failure' in opened ? opened.failure : 'It left memory.');
      await this.publish(opened.value);
      return lodged;
    } catch (error) {
      this.unload();
      if (error instanceof Rebuff) throw error;
      // What is wrong with a save may quote a hand.
      log(`Battle ${this.id} cannot be opened: ${causeOf(error)}`);
      this.unopenable = true;
      setTimeout(() => (this.unopenable = false), RETRY_MILLISECONDS).unref();
      throw new Rebuff('unopenable');
    }
  }

  private async store(entry: Entry): Promise<void> {
    const lodged = this.lodged!;
    await this.premises.archive.append(this.id, lodged.revision, entry).catch((error: unknown) => {
      this.unload();
      throw error;
    });
    lodged.revision++;
    lodged.bytes += entry.change?.length ?? 0;
  }

  private async publish({ entry, messages, thought, fault }: Outcome): Promise<void> {
    if (entry) await this.store(entry);
    if (entry && fault !== null) this.premises.log(`Battle ${this.id} is stopped and kept: ${fault}`);
    for (const { to, text } of messages) this.deliver(to, text);
    this.thought = thought;
    this.think();
  }

  /** Ends the battle where the disk has it. */
  private async stop(fault: string): Promise<void> {
    const { archive, log } = this.premises;
    const { revision, standing } = archive.listing(this.id);
    if (standing.result) return;
    const { save, memory } = headIn(archive.journal(this.id));
    await archive.append(this.id, revision, {
      head: JSON.stringify({ save: { ...save, fault }, memory }),
      change: null,
      standing: { ...standing, waitingFor: [], stopped: true, undoAskedBy: null },
    });
    log(`Battle ${this.id} is stopped and kept: ${fault}`);
  }

  /** A battle has one bot thinking at a time, out of turn, so that people can talk, undo or resign meanwhile. */
  private think(): void {
    const { thought, lodged } = this;
    if (!thought || !lodged || this.thinking || this.closed) return;
    const { revision, setup } = lodged;
    this.thinking = true;
    this.premises.crew
      .bots('think', { ...thought, setup })
      .catch(() => thought.fallback)
      .then((answer) => this.inTurn(() => this.playBot(answer, revision)))
      .then(
        () => this.thinkAgain(),
        () => setTimeout(() => this.thinkAgain(), RETRY_MILLISECONDS).unref(),
      );
  }

  /** A bot's move that could not be stored took the battle out of memory, and nobody else may be there to ask. */
  private thinkAgain(): void {
    this.thinking = false;
    if (this.lodged) this.think();
    else this.inTurn(() => this.read('catchUp', null)).catch(() => undefined);
  }

  private async playBot(answer: Answer, thoughtAt: number): Promise<void> {
    if (this.closed) return;
    const outcome = await this.call<Outcome | null>(({ lane, revision }) =>
      revision === thoughtAt ? lane('playBot', this.id, answer) : Promise.resolve({ value: null }),
    );
    if (outcome) await this.publish(outcome);
  }
}
