import type { System, SystemGame } from '../contract/system.ts';
import { secureRandom, type Random } from '../dice/random.ts';
import type { Battle } from '../engine/battle.ts';
import type { Answer, Question } from '../engine/questions.ts';
import type { Refusal } from '../engine/refusal.ts';
import type { Undo } from '../engine/undo.ts';
import { botAnswer, type BotTurn } from './bot-answer.ts';
import { isRequest, type Delivery, type Request, type UndoAsked, type Update } from './protocol.ts';
import { Reader } from './reader.ts';
import type { MatchSave } from './saves.ts';
import { peopleIn, type Seats } from './seats.ts';

/** Bots' answers in a row after which a battle is taken to have no end. */
const LONGEST_BOT_RUN = 5000;
const MOST_DELEGATED = 100;

/** What a host knows beside the save. With it, another host takes over and no client can tell. */
export interface HostMemory {
  /** The number of each seat's last question. */
  numbers: Record<string, number>;
  undosAsked: number;
  undoAsked: UndoAsked | null;
}

export interface HostOptions {
  /** The bots' stream. */
  random?: Random;
  /** Bots' seats wait for `playBot`, so that the owner can choose when and where they think. */
  paced?: boolean;
  /** Players sit apart: there are spectators, an undo past a roll needs consent, and the end is final. */
  online?: boolean;
  memory?: HostMemory;
}

/**
 * The one authority over a battle, and the one exit for its data. It does no input or output: its
 * owner stores `save()` after each call, and only then passes on the deliveries.
 */
export class Host<G extends SystemGame = SystemGame> {
  private readonly system: System<G>;
  private readonly battle: Battle<G>;
  private readonly seats: Seats;
  private readonly options: HostOptions;
  private readonly random: Random;
  private readonly readers = new Map<string | null, Reader>();
  private undosAsked: number;
  private undoAsked: UndoAsked | null;
  private botRun = 0;
  /** Why the bots cannot go on, if they cannot. */
  private stall: string | null = null;

  /** The battle must have been opened with `realDiceIn(seats)`. */
  constructor(system: System<G>, battle: Battle<G>, seats: Seats, options: HostOptions = {}) {
    const { random = secureRandom(), online, memory } = options;
    this.system = system;
    this.battle = battle;
    this.seats = structuredClone(seats);
    this.options = options;
    this.random = random;
    this.undosAsked = memory?.undosAsked ?? 0;
    this.undoAsked = memory?.undoAsked ?? null;
    for (const side of peopleIn(seats)) {
      this.readers.set(
        side,
        memory ? new Reader(memory.numbers[side], this.questionFor(side)) : new Reader(),
      );
    }
    if (online || this.readers.size === 0) this.readers.set(null, new Reader());
  }

  get fault(): string | null {
    return this.battle.fault ?? this.stall;
  }

  /** What a paced host is waiting for a bot to answer. */
  get botTurn(): BotTurn | undefined {
    return this.botTurns()[0];
  }

  /** Tells every seat where the battle stands, and lets the bots play if it is their move. */
  open(): Delivery<G>[] {
    for (const reader of this.readers.values()) reader.forgetLog();
    return [...this.updates(), ...this.playBots()];
  }

  /** Where the battle stands, with the whole log, for a screen that joins late. It changes nothing. */
  catchUp(side: string | null): Update<G> {
    return this.update(side, { from: 0, entries: this.battle.log(side) });
  }

  receive(side: string, request: Request): Delivery<G>[] {
    const refusal = this.carryOut(side, request);
    if (refusal) return [{ to: side, notice: { type: 'refused', refusal } }];
    this.stall = null;
    this.botRun = 0;
    return [...this.updates(), ...this.playBots()];
  }

  /** Plays `botTurn`, with the answer that the bot gave elsewhere or else by asking it here. */
  playBot(answer?: Answer): Delivery<G>[] {
    const turn = this.botTurn;
    return turn ? [...this.answerForBot(turn, answer), ...this.playBots()] : [];
  }

  save(): MatchSave<G> {
    return { ...this.battle.save(), seats: structuredClone(this.seats) };
  }

  memory(): HostMemory {
    const numbers = peopleIn(this.seats).map((side) => [side, this.readers.get(side)!.number] as const);
    return { numbers: Object.fromEntries(numbers), undosAsked: this.undosAsked, undoAsked: this.undoAsked };
  }

  private carryOut(side: string, request: Request): Refusal | null {
    const seat = this.seats[side];
    if (seat?.kind !== 'person') return { reason: 'notAsked' };
    if (!isRequest(request)) return { reason: 'malformed' };
    if (this.final) return { reason: 'battleOver' };
    const stale = 'number' in request && request.number !== this.readers.get(side)!.number;
    switch (request.type) {
      case 'answer':
      case 'decide': {
        const question = this.questionFor(side);
        if (!question) return { reason: this.battle.result ? 'battleOver' : 'notAsked' };
        if (stale) return { reason: 'stale' };
        const value =
          request.type === 'answer'
            ? request.value
            : botAnswer(this.system, this.battle, { question, bot: 'captain' }, this.random);
        return this.battle.answer(side, value) ?? this.movedOn([side]);
      }
      case 'delegate': {
        const others = seat.delegated.filter((key) => key !== request.key);
        seat.delegated = others.concat(request.on ? request.key : []).slice(-MOST_DELEGATED);
        return null;
      }
      case 'undo':
        return stale && request.number !== undefined ? { reason: 'stale' } : this.undo(side);
      case 'consent':
        return this.consent(side, request);
      case 'override':
        if (this.options.online) return { reason: 'umpire.online' };
        if (stale) return { reason: 'stale' };
        return this.battle.override(side, request.override) ?? this.movedOn(this.battle.sides);
      case 'resign':
        return this.battle.resign(side) ?? this.movedOn([side]);
    }
  }

  private movedOn(sides: readonly string[]): null {
    for (const side of sides) this.readers.get(side)?.closeQuestion();
    this.undoAsked = null;
    return null;
  }

  private undo(side: string): Refusal | null {
    if (this.unopposed || this.undoFor(side) !== 'pastChance')
      return this.battle.undo(side, { pastChance: this.unopposed }) ?? this.movedOn([side]);
    this.undoAsked = { side, number: ++this.undosAsked, declined: false };
    return null;
  }

  private consent(side: string, { number, agree }: { number: number; agree: boolean }): Refusal | null {
    const asked = this.undoAsked;
    if (asked?.number !== number || asked.declined) return { reason: 'stale' };
    if (!agree) {
      this.undoAsked = side === asked.side ? null : { ...asked, declined: true };
      return null;
    }
    if (side === asked.side) return { reason: 'notAsked' };
    return this.battle.undo(asked.side, { pastChance: true }) ?? this.movedOn(this.battle.sides);
  }

  private undoFor(side: string): Undo {
    const undo = this.final ? 'none' : this.battle.canUndo(side);
    if (undo !== 'pastChance' || this.unopposed) return undo;
    const asking = this.undoAsked && (this.undoAsked.side === side || !this.undoAsked.declined);
    return this.options.online && !asking ? undo : 'none';
  }

  /** An undo past chance wrongs nobody: the player is alone, or takes back what was done as umpire. */
  private get unopposed(): boolean {
    return peopleIn(this.seats).length === 1 || this.battle.endsOnOverride;
  }

  /** Once an online battle has stopped, its players may have its save, and with it every secret. */
  private get final(): boolean {
    return this.options.online === true && (this.battle.result ?? this.fault) !== null;
  }

  private questionFor(side: string): Question | null {
    const question = this.battle.question(side);
    return question && this.botFor(question) === undefined ? question : null;
  }

  /** The bot that answers a question, if no person does. */
  private botFor(question: Question): string | undefined {
    const seat = this.seats[question.side]!;
    if (seat.kind === 'bot') return seat.bot;
    return question.routine && seat.delegated.includes(question.key) ? 'captain' : undefined;
  }

  /**
   * While a person has a sealed question too, the bot waits for them. It sees no more by waiting, and
   * the person's undo and resignation find the battle as they left it.
   */
  private botTurns(): BotTurn[] {
    const turns = this.battle.questions.map((question) => ({ question, bot: this.botFor(question) }));
    return this.stall === null && turns.every((turn): turn is BotTurn => turn.bot !== undefined) ? turns : [];
  }

  private playBots(): Delivery<G>[] {
    const due = ({ question }: BotTurn): boolean => !this.options.paced || this.readers.has(question.side);
    const deliveries: Delivery<G>[] = [];
    for (let turn = this.botTurns().find(due); turn; turn = this.botTurns().find(due))
      deliveries.push(...this.answerForBot(turn));
    return deliveries;
  }

  private answerForBot(
    turn: BotTurn,
    answer = botAnswer(this.system, this.battle, turn, this.random),
  ): Delivery<G>[] {
    const { side, key } = turn.question;
    const refusal = this.battle.answer(side, answer, { delegated: this.readers.has(side) });
    if (refusal) this.stall = `The rules refuse the plain answer to "${key}": ${refusal.reason}.`;
    else if (++this.botRun === LONGEST_BOT_RUN)
      this.stall = `The battle had not ended after ${this.botRun} answers by bots.`;
    this.undoAsked = null;
    return this.updates();
  }

  private updates(): Delivery<G>[] {
    return [...this.readers].map(([to, reader]) => {
      if (to !== null) reader.put(this.questionFor(to));
      return { to, notice: this.update(to, reader.news(this.battle.log(to), this.battle.umpired)) };
    });
  }

  private update(side: string | null, log: Update<G>['log']): Update<G> {
    const { battle } = this;
    const seat = side === null ? undefined : this.seats[side];
    return {
      type: 'update',
      turn: battle.turn,
      view: battle.view(side),
      question: side === null ? null : this.questionFor(side),
      number: this.readers.get(side)!.number,
      agenda: battle.agenda,
      waitingFor: battle.questions.map((waiting) => waiting.side),
      log,
      undo: side === null ? 'none' : this.undoFor(side),
      undoAsked: this.undoAsked,
      delegated: seat?.kind === 'person' ? [...seat.delegated] : [],
      ...(battle.umpired && { umpired: true }),
      ...(battle.betweenActions && !this.options.online && { betweenActions: true }),
      result: battle.result,
      fault: this.fault,
    };
  }
}
