import { facesFit, sidesOf, type Chance, type Roll } from '../dice/chance.ts';
import type { Random } from '../dice/random.ts';
import { FaceReader } from '../dice/sample.ts';
import { eventOf } from './asides.ts';
import { checkAnswer } from './check.ts';
import { isAside, type Intervention } from './override.ts';
import { copy, EndlessBattle, WORK_LIMIT, type Position } from './position.ts';
import { forcedAnswer, type AnswerTo, type Question, type RuleQuestion } from './questions.ts';
import type { BattleRecord, Checkpoint, EngineEvent, Input, LogEntry, LoggedRoll } from './record.ts';
import type { Game, Result, Rules, Umpire } from './rules.ts';

/** Steps, questions and rolls that may follow one answer. Each is logged, so fewer are allowed than in a playtest. */
const LONGEST_RUN = WORK_LIMIT / 10;

/** Unwinds a step that cannot go on: answers are missing, or with none, a side has resigned. */
export class Halt extends Error {
  readonly questions: Question[];

  constructor(questions: Question[]) {
    super();
    this.questions = questions;
  }
}

/** Unwinds a step, which starts again from the position as an umpire changed it. */
export class Intervened extends Error {
  readonly side: string;
  readonly change: Intervention;

  constructor(side: string, change: Intervention) {
    super();
    this.side = side;
    this.change = change;
  }
}

/** A recorded input is not what today's rules ask for. */
export class Misfit extends Error {
  override readonly name = 'Misfit';

  /** Counted from 1. */
  readonly input: number;

  constructor(index: number) {
    super(`Input ${index + 1} does not fit the rules.`);
    this.input = index + 1;
  }
}

export interface DiceOptions {
  dice: Random;
  /** The sides that roll real dice and type in the faces. */
  realDice?: readonly string[];
}

export function rollFaces(dice: Random, roll: Roll): number[] {
  return sidesOf(roll).map((sides) => dice.below(sides) + 1);
}

/** Replays the record's inputs from its current checkpoint, then adds new rolls to it until an answer is missing. */
export class LiveUmpire<G extends Game> implements Umpire<G> {
  readonly heard = true;
  readonly content: G['content'];
  readonly state: G['state'];
  readonly position: Position<G>;
  /** How many inputs have been taken. */
  taken: number;
  /** The start of the step that took the last answer. Work is counted from that answer, so a replay counts alike. */
  lastAnswered: { current: Checkpoint<G>; checkpoints: number };
  private work = 0;
  /** Dice that no event has shown yet, by who may see them: one side, or `undefined` for everyone. */
  private readonly unshown = new Map<string | undefined, LoggedRoll[]>();
  private readonly rules: Rules<G>;
  private readonly record: BattleRecord<G>;
  private readonly options: DiceOptions;

  constructor(rules: Rules<G>, content: G['content'], record: BattleRecord<G>, options: DiceOptions) {
    this.rules = rules;
    this.content = content;
    this.record = record;
    this.options = options;
    this.position = copy(record.current.position);
    this.state = this.position.state;
    this.taken = record.current.inputs;
    this.lastAnswered = this.mark();
    record.log.length = record.current.log;
  }

  ask<const Q extends RuleQuestion>(question: Q): AnswerTo<Q> {
    return this.askAll([question])[0]!;
  }

  askAll<const Q extends RuleQuestion>(questions: readonly Q[]): AnswerTo<Q>[] {
    this.spend();
    const answers = questions.map(forcedAnswer);
    while (answers.includes(undefined)) {
      this.showRolls();
      const open = questions.filter((_, index) => answers[index] === undefined);
      const input = this.nextInput();
      if (!input) throw new Halt(copy(open));
      const question = open.find(({ side }) => side === input.side);
      if (input.kind !== 'answer' || question?.key !== input.key) throw new Misfit(this.taken - 1);
      const view = (): G['view'] => this.rules.view(this.content, this.state, input.side);
      if (checkAnswer(this.rules, this.content, view, question, input.value))
        throw new Misfit(this.taken - 1);
      answers[questions.indexOf(question)] = copy(input.value);
      this.lastAnswered = this.mark();
      this.work = 0;
    }
    return answers as AnswerTo<Q>[];
  }

  chance(side: string, key: string, screened = false): Chance {
    return new FaceReader({
      faces: (roll) => this.faces(side, key, roll, screened ? side : undefined),
      pick: (count) => this.pick(side, key, count),
    });
  }

  tell(event: G['event'] | EngineEvent, only?: string): void {
    this.log(event, only);
  }

  reveal(event: G['event'], only?: string): void {
    this.log(event, only).reveals = true;
  }

  schedule(step: G['step']): void {
    this.spend();
    this.position.agenda.push(step);
  }

  finish(result: Result): void {
    this.position.result ??= result;
  }

  /** Logs any dice that no event has shown, so that a choice inside a roll is made with the dice in sight. */
  showRolls(): void {
    for (const only of this.unshown.keys()) this.tell({ type: 'engine.rolled' }, only);
  }

  private log(event: G['event'] | EngineEvent, only: string | undefined): LogEntry<G> {
    const entry: LogEntry<G> = { event: copy(event), inputs: this.taken };
    if (only !== undefined) entry.only = only;
    const rolls = this.unshown.get(only);
    if (rolls) entry.rolls = rolls;
    this.unshown.delete(only);
    this.record.log.push(entry);
    return entry;
  }

  private faces(side: string, key: string, roll: Roll, only: string | undefined): number[] {
    this.spend();
    let input = this.nextInput();
    if (!input && this.options.realDice?.includes(side)) throw new Halt([{ kind: 'dice', side, key, roll }]);
    input ??= this.add({ kind: 'faces', side, key, value: rollFaces(this.options.dice, roll) });
    if (input.kind !== 'faces' || input.key !== key || !facesFit(roll, input.value)) {
      throw new Misfit(this.taken - 1);
    }
    this.unshown.set(only, [...(this.unshown.get(only) ?? []), { side, key, roll, faces: input.value }]);
    return input.value;
  }

  private pick(side: string, key: string, count: number): number {
    this.spend();
    const input =
      this.nextInput() ?? this.add({ kind: 'pick', side, key, value: this.options.dice.below(count) });
    if (input.kind !== 'pick' || input.key !== key || input.value >= count) throw new Misfit(this.taken - 1);
    return input.value;
  }

  private add(input: Input): Input {
    this.taken = this.record.inputs.push(input);
    return input;
  }

  /** The next answer or roll on record. What a player did in place of answering takes effect on the way. */
  private nextInput(): Input | undefined {
    const input = this.record.inputs[this.taken];
    if (!input) return undefined;
    this.taken++;
    const { kind, side } = input;
    if (kind === 'takeBack') {
      this.tell({ type: 'engine.tookBack', side });
      return this.nextInput();
    }
    if (kind === 'override') {
      if (!isAside(input.value)) throw new Intervened(side, input.value);
      const event = eventOf(input.value);
      if (!event) throw new Misfit(this.taken - 1);
      this.record.log.push({ event, inputs: this.taken });
      return this.nextInput();
    }
    if (kind !== 'resign') return input;
    this.tell({ type: 'engine.resigned', side });
    const winner = this.rules.sides(this.content).find((other) => other !== side) ?? null;
    this.position.result = { winner, reason: 'resigned' };
    throw new Halt([]);
  }

  private mark(): LiveUmpire<G>['lastAnswered'] {
    return { current: this.record.current, checkpoints: this.record.checkpoints.length };
  }

  private spend(): void {
    if (++this.work > LONGEST_RUN) throw new EndlessBattle(LONGEST_RUN);
  }
}
