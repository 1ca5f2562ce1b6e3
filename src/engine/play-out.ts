import type { Chance } from '../dice/chance.ts';
import type { Random } from '../dice/random.ts';
import { Sampler } from '../dice/sample.ts';
import { BotDesk, type Player } from './player.ts';
import { EndlessBattle, runNextStep, startPosition, WORK_LIMIT, type Position } from './position.ts';
import { forcedAnswer, type AnswerTo, type RuleQuestion } from './questions.ts';
import type { Game, Result, Rules, Umpire } from './rules.ts';

export interface PlayOutOptions<G extends Game> {
  dice: Random;
  /** In the order of the sides. */
  players: readonly Player<G>[];
  /** Where to start, if not at the beginning. It is played in place. */
  from?: Position<G>;
  /** Hears every event, secret ones included, as it happens. */
  listen?: (event: G['event'], state: G['state']) => void;
}

export interface PlayedOut<G extends Game> {
  result: Result;
  state: G['state'];
  turns: number;
  /** Questions asked, forced ones included. */
  decisions: number;
}

/** Calls the bots directly, and copies and logs nothing. */
class QuickUmpire<G extends Game> implements Umpire<G> {
  readonly content: G['content'];
  readonly state: G['state'];
  readonly heard: boolean;
  decisions = 0;
  private work = 0;
  /** The step that is running, and how many were waiting behind it when it started. */
  private step!: G['step'];
  private waiting = 0;
  private readonly position: Position<G>;
  private readonly sides: readonly string[];
  private readonly desks: BotDesk<G>[];
  private readonly sampler: Sampler;
  private readonly listen: PlayOutOptions<G>['listen'];

  constructor(rules: Rules<G>, content: G['content'], position: Position<G>, options: PlayOutOptions<G>) {
    const { state } = position;
    this.content = content;
    this.state = state;
    this.position = position;
    this.listen = options.listen;
    this.heard = options.listen !== undefined;
    this.sampler = new Sampler(options.dice);
    this.sides = rules.sides(content);
    this.desks = this.sides.map(
      (side, index) =>
        new BotDesk(
          rules,
          content,
          options.players[index]!,
          () => rules.view(content, state, side),
          () => [...position.agenda.slice(0, this.waiting), this.step],
        ),
    );
  }

  noteNextStep(): void {
    const { agenda } = this.position;
    this.waiting = agenda.length - 1;
    this.step = agenda[this.waiting]!;
  }

  ask<const Q extends RuleQuestion>(question: Q): AnswerTo<Q> {
    this.decisions++;
    this.spend();
    const forced = forcedAnswer(question);
    if (forced !== undefined) return forced as AnswerTo<Q>;
    return this.deskOf(question.side).answer(question) as AnswerTo<Q>;
  }

  askAll<const Q extends RuleQuestion>(questions: readonly Q[]): AnswerTo<Q>[] {
    return questions.map((question) => this.ask(question));
  }

  chance(): Chance {
    this.spend();
    return this.sampler;
  }

  tell(event: G['event']): void {
    this.listen?.(event, this.state);
  }

  reveal(event: G['event']): void {
    this.listen?.(event, this.state);
  }

  schedule(step: G['step']): void {
    this.spend();
    this.position.agenda.push(step);
  }

  finish(result: Result): void {
    this.position.result ??= result;
  }

  private deskOf(side: string): BotDesk<G> {
    let seat = this.sides.length - 1;
    while (seat >= 0 && this.sides[seat] !== side) seat--;
    return this.desks[seat]!;
  }

  private spend(): void {
    if (++this.work > WORK_LIMIT) throw new EndlessBattle();
  }
}

/** Has bots fight a battle to its end, as fast as possible. It throws if the rules do, or never end. */
export function playOut<G extends Game>(
  rules: Rules<G>,
  content: G['content'],
  options: PlayOutOptions<G>,
): PlayedOut<G> {
  const position = options.from ?? startPosition(rules, content);
  const umpire = new QuickUmpire(rules, content, position, options);
  while (!position.result) {
    umpire.noteNextStep();
    runNextStep(rules, umpire, position);
  }
  const { result, state } = position;
  return { result, state, turns: rules.turn(state), decisions: umpire.decisions };
}
