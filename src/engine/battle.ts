import { secureRandom } from '../dice/random.ts';
import { thrown } from './asides.ts';
import { checkAnswer } from './check.ts';
import { faithfulCopy } from './json.ts';
import { Misfit, rollFaces, type DiceOptions } from './live-umpire.ts';
import { momentsOf, openingAt } from './moments.ts';
import { isAside, overrideSchema, unplayable, type Intervention } from './override.ts';
import { playOn, type Standing } from './play-on.ts';
import { BotDesk, type Player } from './player.ts';
import { copy, startPosition } from './position.ts';
import { plainAnswer, type Answer, type Question, type RuleQuestion } from './questions.ts';
import {
  SAVE_FORMAT,
  SAVE_VERSION,
  UMPIRED_SAVE_VERSION,
  type BattleRecord,
  type Happening,
  type Input,
  type Save,
} from './record.ts';
import type { Refusal } from './refusal.ts';
import type { Game, Result, Rules } from './rules.ts';
import { chanceToRepeat, opensAt, Overruled } from './stepping-in.ts';
import { endsOnOverride, lastAnswer, rewound, undoFor, type Undo } from './undo.ts';

const SEEDS = 2 ** 30;

/** The record alone, with lists that can grow without changing the original's. */
function ownCopy<G extends Game>(record: BattleRecord<G>): BattleRecord<G> {
  const { setup, inputs, log, checkpoints, current, fitsFrom, fault } = record;
  const lists = { inputs: [...inputs], log: [...log], checkpoints: [...checkpoints] };
  return { setup, ...lists, current, fitsFrom, ...(fault !== undefined && { fault }) };
}

export interface BattleOptions<G extends Game> extends Partial<DiceOptions> {
  /** The set-up already prepared, to share between battles. */
  content?: G['content'];
}

/** A battle that waits for answers, logs what happens, and can be undone, saved and replayed. */
export class Battle<G extends Game = Game> {
  readonly rules: Rules<G>;
  readonly content: G['content'];
  readonly sides: readonly string[];
  private readonly options: DiceOptions;
  private record: BattleRecord<G>;
  private standing: Standing<G>;

  /** Goes on from a record's current step. It throws `Misfit` if the inputs since do not fit the rules. */
  constructor(rules: Rules<G>, record: BattleRecord<G>, options: BattleOptions<G> = {}) {
    const { setup, fault } = record;
    this.rules = rules;
    this.content = options.content ?? rules.prepare(setup);
    this.sides = rules.sides(this.content);
    this.options = { dice: options.dice ?? secureRandom(), realDice: options.realDice ?? [] };
    this.record = ownCopy(record);
    this.standing = playOn(rules, this.content, this.record, this.options);
    if (fault !== undefined && !this.result)
      this.standing = { ...this.standing, questions: [], fault: this.fault ?? fault };
  }

  static start<G extends Game>(
    rules: Rules<G>,
    setup: G['setup'],
    options: BattleOptions<G> = {},
  ): Battle<G> {
    const content = options.content ?? rules.prepare(setup);
    const current = { inputs: 0, log: 0, position: copy(startPosition(rules, content)) };
    const record = { setup, inputs: [], log: [], checkpoints: [current], current, fitsFrom: 0 };
    return new Battle(rules, record, { ...options, content });
  }

  get result(): Result | null {
    return this.standing.position.result;
  }

  /** What went wrong, if the rules threw. The battle is stopped, and can still be saved, replayed and undone. */
  get fault(): string | null {
    return this.standing.fault;
  }

  get turn(): number {
    return this.rules.turn(this.state);
  }

  /** The whole truth, for tests and tools. Players get `view`. */
  get state(): G['state'] {
    return this.standing.position.state;
  }

  /** The steps that were waiting when the current one started, and then that one. They are public. */
  get agenda(): G['step'][] {
    return copy(this.record.current.position.agenda);
  }

  /** The questions that await an answer: at most one a side. */
  get questions(): readonly Question[] {
    return this.standing.questions;
  }

  /** A player has overruled the rules, rolled dice of their own or written a note. */
  get umpired(): boolean {
    return this.record.inputs.some(({ kind }) => kind === 'override');
  }

  /** Whether an umpire may change the position now. */
  get betweenActions(): boolean {
    const asking = this.questions.length > 0 && this.questions.every(({ kind }) => kind !== 'dice');
    return asking && opensAt(this.rules, this.record, this.record.inputs.length);
  }

  /** An undo would take back an override, and no player's decision with it. */
  get endsOnOverride(): boolean {
    return endsOnOverride(this.record);
  }

  question(side: string): Question | undefined {
    return this.questions.find((question) => question.side === side);
  }

  view(side: string | null): G['view'] {
    return copy(this.rules.view(this.content, this.state, side));
  }

  log(side: string | null): Happening<G>[] {
    return this.record.log
      .filter(({ only }) => only === undefined || only === side)
      .map(({ event, rolls }) => (rolls ? { event, rolls } : { event }));
  }

  /** Plays an answer, or refuses it and changes nothing. A `delegated` answer is one that undo passes over. */
  answer(side: string, given: unknown, { delegated = false } = {}): Refusal | null {
    const question = this.question(side);
    if (!question) return { reason: this.result ? 'battleOver' : 'notAsked' };
    const value = faithfulCopy(given);
    if (value === undefined) return { reason: 'malformed' };
    const refusal = checkAnswer(this.rules, this.content, () => this.view(side), question, value);
    if (refusal) return refusal;
    const { key } = question;
    if (question.kind === 'dice') {
      const faces = (value as number[] | null) ?? rollFaces(this.options.dice, question.roll);
      this.add({ kind: 'faces', side, key, value: faces });
    } else {
      this.add({ kind: 'answer', side, key, value: value as Answer, ...(delegated && { delegated }) });
    }
    return null;
  }

  /** What a bot would answer, from the view of the side that is asked. */
  consult(question: RuleQuestion, player: Player<G>): Answer {
    return new BotDesk(
      this.rules,
      this.content,
      player,
      () => this.view(question.side),
      () => this.agenda,
    ).answer(question);
  }

  resign(side: string): Refusal | null {
    if (this.questions.length === 0) return { reason: 'battleOver' };
    if (!this.sides.includes(side)) return { reason: 'notAsked' };
    this.add({ kind: 'resign', side });
    return null;
  }

  /** Makes an override for a side that has a question, or refuses it and changes nothing. */
  override(side: string, given: unknown): Refusal | null {
    if (!this.question(side)) return { reason: this.result ? 'battleOver' : 'notAsked' };
    const { data } = overrideSchema.safeParse(given);
    if (!data) return { reason: 'umpire.malformed' };
    const override = copy(data);
    if (!isAside(override))
      return this.stepIn(
        side,
        override.type === 'set' ? { ...override, seed: this.options.dice.below(SEEDS) } : override,
      );
    const value = override.type === 'roll' ? thrown(override, this.options.dice) : override;
    if ('reason' in value) return value;
    this.add({ kind: 'override', side, value });
    return null;
  }

  canUndo(side: string): Undo {
    return undoFor(this.record, side);
  }

  /** Takes back a side's last answer. Going `pastChance` is for solo play, and the log says that it was done. */
  undo(side: string, { pastChance = false } = {}): Refusal | null {
    const undo = this.canUndo(side);
    if (undo === 'none') return { reason: 'nothingToUndo' };
    if (undo === 'pastChance' && !pastChance) return { reason: 'undoPastChance' };
    this.record = rewound(this.record, lastAnswer(this.record, side));
    if (undo === 'pastChance') this.record.inputs.push({ kind: 'takeBack', side });
    this.run();
    return null;
  }

  /** The moments that a replay can stop at, as counts of inputs: before each answer and override, and now. */
  moments(): number[] {
    return momentsOf(this.record);
  }

  /** A separate battle that stands at one of this one's moments, to look at or to play on from. */
  at(moment: number, options: BattleOptions<G> = {}): Battle<G> {
    const record = rewound(this.record, moment);
    const shared = { content: this.content, ...options };
    try {
      return new Battle(this.rules, { ...record, inputs: openingAt(this.record, moment) }, shared);
    } catch (error) {
      if (error instanceof Misfit) return new Battle(this.rules, record, shared);
      throw error;
    }
  }

  save(): Save<G> {
    return {
      format: SAVE_FORMAT,
      version: this.umpired ? UMPIRED_SAVE_VERSION : SAVE_VERSION,
      system: this.rules.id,
      stateVersion: this.rules.stateVersion,
      ...ownCopy(this.record),
    };
  }

  private add(input: Input): void {
    this.record.inputs.push(input);
    this.run();
  }

  /** Tries an intervention on a second battle, and takes that battle's record if it can go on. */
  private stepIn(side: string, change: Intervention): Refusal | null {
    const { rules, record, content } = this;
    if (!rules.umpire) return { reason: 'umpire.noHooks' };
    if (!this.betweenActions) return { reason: 'umpire.midAction' };
    const trying = (drawn: Input[]): Battle<G> | Refusal => {
      const inputs: Input[] = [...record.inputs, { kind: 'override', side, value: change }, ...drawn];
      try {
        return new Battle(rules, { ...record, inputs }, { ...this.options, content });
      } catch (error) {
        if (error instanceof Overruled) return error.refusal;
        // What was drawn stays drawn only if it still fits.
        if (error instanceof Misfit && drawn.length > 0) return trying([]);
        throw error;
      }
    };
    const trial = trying(chanceToRepeat(rules, record, this.state));
    if (!(trial instanceof Battle)) return trial;
    if (change.type === 'next' && change.piece !== undefined) trial.pick(change.side, change.piece);
    const flaw = trial.fault ?? trial.deadEnd();
    if (flaw !== undefined) return unplayable(flaw);
    [this.record, this.standing] = [trial.record, trial.standing];
    return null;
  }

  /** Names the piece that is to act, if that is what its side is being asked. */
  private pick(side: string, piece: string): void {
    const question = this.question(side);
    if (question?.kind === 'one' && question.of === 'piece') this.answer(side, piece, { delegated: true });
  }

  private deadEnd(): string | undefined {
    const stuck = this.questions.find((question) =>
      checkAnswer(this.rules, this.content, () => this.view(question.side), question, plainAnswer(question)),
    );
    return stuck && `The plain answer to "${stuck.key}" is refused.`;
  }

  private run(): void {
    this.standing = playOn(this.rules, this.content, this.record, this.options);
  }
}
