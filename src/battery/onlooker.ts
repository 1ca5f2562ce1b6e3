import { findBot } from '../bots/roster.ts';
import type { SystemGame } from '../contract/system.ts';
import type { Chance } from '../dice/chance.ts';
import { seededRandom } from '../dice/random.ts';
import { FaceReader } from '../dice/sample.ts';
import { BotDesk } from '../engine/player.ts';
import { copy, runNextStep, type Position } from '../engine/position.ts';
import { forcedAnswer, type AnswerTo, type RuleQuestion } from '../engine/questions.ts';
import type { Result, Umpire } from '../engine/rules.ts';
import type { Trial } from './trial.ts';

/** From here on, the side may rightly learn something new. */
class Disclosure extends Error {}

function disclose(): never {
  throw new Disclosure();
}

/** Notes all that reaches one side while a step runs. */
class Onlooker implements Umpire<SystemGame> {
  readonly heard = true;
  readonly content: unknown;
  readonly state: unknown;
  readonly noted: object[] = [];
  private readonly trial: Trial;
  private readonly position: Position<SystemGame>;
  private readonly side: string;
  private readonly agenda: readonly SystemGame['step'][];

  constructor(trial: Trial, position: Position<SystemGame>, side: string) {
    this.trial = trial;
    this.position = position;
    this.side = side;
    this.agenda = copy(position.agenda);
    this.content = trial.content;
    this.state = position.state;
  }

  view(): unknown {
    return this.trial.system.rules.view(this.content, this.state, this.side);
  }

  ask<const Q extends RuleQuestion>(question: Q): AnswerTo<Q> {
    return this.askAll([question])[0]!;
  }

  askAll<const Q extends RuleQuestion>(questions: readonly Q[]): AnswerTo<Q>[] {
    const open = questions.filter((question) => forcedAnswer(question) === undefined);
    const own = open.find(({ side }) => side === this.side);
    if (open.length > 0) this.note({ waitingFor: open.map(({ side }) => side), view: this.view() });
    const answer = own && this.answer(own);
    if (open.some((question) => question !== own)) disclose();
    return questions.map((question) => (question === own ? answer : forcedAnswer(question)) as AnswerTo<Q>);
  }

  chance(): Chance {
    return new FaceReader({ faces: disclose, pick: disclose });
  }

  tell(event: SystemGame['event'], only = this.side): void {
    if (only === this.side) this.note({ event });
  }

  reveal(_: SystemGame['event'], only = this.side): void {
    if (only === this.side) disclose();
  }

  schedule(step: SystemGame['step']): void {
    this.position.agenda.push(step);
  }

  finish(result: Result): void {
    this.position.result ??= result;
  }

  note(fact: object): void {
    this.noted.push(copy(fact));
  }

  private answer(question: RuleQuestion): unknown {
    const { system, seed, bots } = this.trial;
    const bot = findBot(system, bots[system.rules.sides(this.content).indexOf(this.side)]!)!;
    const player = { bot, random: seededRandom(seed, 2, this.noted.length) };
    this.note({ question });
    const answer = new BotDesk(
      system.rules,
      this.content,
      player,
      () => this.view(),
      () => this.agenda,
    ).answer(question);
    this.note({ botAnswer: answer });
    return answer;
  }
}

/** What one side sees of a position's next step, up to the first roll, draw, reveal or enemy answer. */
export function seenOfNextStep(trial: Trial, from: Position<SystemGame>, side: string): object[] {
  const position = copy(from);
  const onlooker = new Onlooker(trial, position, side);
  try {
    runNextStep(trial.system.rules, onlooker, position);
    onlooker.note({ view: onlooker.view(), agenda: position.agenda, result: position.result });
  } catch (error) {
    if (!(error instanceof Disclosure)) throw error;
  }
  return onlooker.noted;
}
