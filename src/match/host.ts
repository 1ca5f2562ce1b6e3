import type { System, SystemGame } from '../contract/system.ts';
import { secureRandom, type Random } from '../dice/random.ts';
import type { Battle } from '../engine/battle.ts';
import { plainAnswer, type Answer, type Question, type RuleQuestion } from '../engine/questions.ts';
import type { Happening } from '../engine/record.ts';
import type { Refusal } from '../engine/refusal.ts';
import { requestSchema, type Delivery, type Request, type Update } from './protocol.ts';
import type { MatchSave } from './saves.ts';
import { peopleIn, type Seats } from './seats.ts';

/** Bots' answers in a row after which a battle is taken to have no end. */
const LONGEST_BOT_RUN = 5000;

interface Reader {
  /** The log as last sent, entry by entry. */
  sent: string[];
  /** The question as last sent, and its number. */
  asked: string;
  number: number;
}

/**
 * The one authority over a battle, and the one exit for its data. It does no input or output: its
 * owner stores `save()` after each call, and only then passes on the deliveries.
 */
export class Host<G extends SystemGame = SystemGame> {
  private readonly system: System<G>;
  private readonly battle: Battle<G>;
  private readonly seats: Seats;
  private readonly random: Random;
  private readonly readers = new Map<string | null, Reader>();
  /** Why the bots cannot go on, if they cannot. */
  private stall: string | null = null;

  /** The battle must have been opened with `realDiceIn(seats)`. `random` is the bots' stream. */
  constructor(system: System<G>, battle: Battle<G>, seats: Seats, random: Random = secureRandom()) {
    this.system = system;
    this.battle = battle;
    this.seats = structuredClone(seats);
    this.random = random;
    const people = peopleIn(seats);
    for (const side of people.length > 0 ? people : [null])
      this.readers.set(side, { sent: [], asked: '', number: 0 });
  }

  /** Tells every seat where the battle stands, and lets the bots play if it is their move. */
  open(): Delivery<G>[] {
    for (const reader of this.readers.values()) reader.sent = [];
    return [...this.updates(), ...this.playBots()];
  }

  receive(side: string, request: Request): Delivery<G>[] {
    const refusal = this.carryOut(side, request);
    if (refusal) return [{ to: side, notice: { type: 'refused', refusal } }];
    this.stall = null;
    if (request.type !== 'delegate') this.readers.get(side)!.asked = '';
    return [...this.updates(), ...this.playBots()];
  }

  save(): MatchSave<G> {
    return { ...this.battle.save(), seats: structuredClone(this.seats) };
  }

  private carryOut(side: string, request: Request): Refusal | null {
    const { battle } = this;
    const seat = this.seats[side];
    if (seat?.kind !== 'person') return { reason: 'notAsked' };
    if (!requestSchema.safeParse(request).success) return { reason: 'malformed' };
    switch (request.type) {
      case 'answer':
      case 'decide': {
        const question = battle.question(side);
        if (question && request.number !== this.readers.get(side)!.number) return { reason: 'stale' };
        const value =
          request.type === 'answer' ? request.value : question && this.botAnswer(question, 'captain');
        return battle.answer(side, value);
      }
      case 'delegate':
        seat.delegated = seat.delegated
          .filter((key) => key !== request.key)
          .concat(request.on ? request.key : []);
        return null;
      case 'undo':
        return battle.undo(side, { pastChance: this.solo });
      case 'resign':
        return battle.resign(side);
    }
  }

  private get solo(): boolean {
    return peopleIn(this.seats).length === 1;
  }

  /** The bot that answers a question, if no person does. */
  private botFor(question: Question): string | undefined {
    const seat = this.seats[question.side]!;
    if (seat.kind === 'bot') return seat.bot;
    return question.routine && seat.delegated.includes(question.key) ? 'captain' : undefined;
  }

  /** A bot that fails must not stop a person's game: it gives the plain answer. */
  private botAnswer(question: Question, name: string): Answer {
    if (question.kind === 'dice') return null;
    const bot = Object.hasOwn(this.system.bots, name) ? this.system.bots[name]! : this.system.bots.captain;
    try {
      return this.battle.consult(question satisfies RuleQuestion, { bot, random: this.random });
    } catch {
      return plainAnswer(question);
    }
  }

  /**
   * While a person has a sealed question too, the bot waits for them. It sees no more by waiting, and
   * the person's undo and resignation find the battle as they left it.
   */
  private playBots(): Delivery<G>[] {
    const deliveries: Delivery<G>[] = [];
    for (let run = 1; this.stall === null; run++) {
      const { questions } = this.battle;
      const question = questions[0];
      if (!question || questions.some((open) => this.botFor(open) === undefined)) break;
      const delegated = this.seats[question.side]!.kind === 'person';
      const answer = this.botAnswer(question, this.botFor(question)!);
      const refusal = this.battle.answer(question.side, answer, { delegated });
      if (refusal) this.stall = `The rules refuse the plain answer to "${question.key}": ${refusal.reason}.`;
      else if (run === LONGEST_BOT_RUN) this.stall = `The battle had not ended after ${run} answers by bots.`;
      deliveries.push(...this.updates());
    }
    return deliveries;
  }

  private updates(): Delivery<G>[] {
    return [...this.readers].map(([to, reader]) => ({ to, notice: this.update(to, reader) }));
  }

  private update(side: string | null, reader: Reader): Update<G> {
    const { battle } = this;
    const seat = side === null ? undefined : this.seats[side];
    const open = side === null ? undefined : battle.question(side);
    const question = open && this.botFor(open) === undefined ? open : null;
    const asked = JSON.stringify(question);
    if (question && asked !== reader.asked) reader.number++;
    reader.asked = asked;
    const undo = side === null ? 'none' : battle.canUndo(side);
    return {
      type: 'update',
      turn: battle.turn,
      view: battle.view(side),
      question,
      number: reader.number,
      waitingFor: battle.questions.map((waiting) => waiting.side),
      log: newEntries(battle.log(side), reader),
      undo: undo === 'pastChance' && !this.solo ? 'none' : undo,
      delegated: seat?.kind === 'person' ? [...seat.delegated] : [],
      result: battle.result,
      fault: battle.fault ?? this.stall,
    };
  }
}

/** The part of a log that a reader lacks. An undo changes only its tail, so the search goes backward. */
function newEntries<G extends SystemGame>(log: readonly Happening<G>[], reader: Reader): Update<G>['log'] {
  let from = Math.min(log.length, reader.sent.length);
  while (from > 0 && reader.sent[from - 1] !== JSON.stringify(log[from - 1])) from--;
  const entries = log.slice(from);
  reader.sent.length = from;
  for (const entry of entries) reader.sent.push(JSON.stringify(entry));
  return { from, entries };
}
