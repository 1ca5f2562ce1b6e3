import type { Random } from '../dice/random.ts';
import { checkAnswer } from './check.ts';
import type { Answer, RuleQuestion } from './questions.ts';
import type { Refusal } from './refusal.ts';
import type { Game, Rules } from './rules.ts';

/** All that a bot has to go on. */
export interface Desk<G extends Game> {
  readonly content: G['content'];
  /** The bot's own stream, apart from the dice. */
  readonly random: Random;
  /** Built on first use, so that a question that needs no view pays for none. */
  view(): G['view'];
  /** The steps that were waiting when the current one started, and then that one. They are public. */
  agenda?(): readonly G['step'][];
  /** The checker that a person's answer passes. */
  check(answer: Answer): Refusal | null;
}

/** A bot keeps nothing between questions but tables that it could work out again. */
export type Bot<G extends Game> = (question: RuleQuestion, desk: Desk<G>) => Answer;

export interface Player<G extends Game> {
  bot: Bot<G>;
  random: Random;
}

function illegal({ key }: RuleQuestion, answer: Answer, { reason }: Refusal): Error {
  return new Error(`A bot answered "${key}" with ${JSON.stringify(answer)}: ${reason}.`);
}

/** No answer is this, not even a bot's that returns nothing. */
const UNCHECKED = Symbol();

/** Puts one side's questions to a bot. A playtest spends much of its time here, so each method stays short. */
export class BotDesk<G extends Game> implements Desk<G> {
  readonly content: G['content'];
  readonly random: Random;
  readonly view: () => G['view'];
  readonly agenda: () => readonly G['step'][];
  private readonly rules: Rules<G>;
  private readonly bot: Bot<G>;
  private question!: RuleQuestion;
  private seen: G['view'] | undefined;
  private accepted: Answer | typeof UNCHECKED = UNCHECKED;

  constructor(
    rules: Rules<G>,
    content: G['content'],
    player: Player<G>,
    look: () => G['view'],
    agenda: () => readonly G['step'][] = () => [],
  ) {
    this.rules = rules;
    this.bot = player.bot;
    this.content = content;
    this.random = player.random;
    this.view = () => (this.seen ??= look());
    this.agenda = agenda;
  }

  check(answer: Answer): Refusal | null {
    const refusal = checkAnswer(this.rules, this.content, this.view, this.question, answer);
    if (refusal === null) this.accepted = answer;
    return refusal;
  }

  /** The bot's answer, checked. An illegal one is a fault in the bot. */
  answer(question: RuleQuestion): Answer {
    this.question = question;
    this.seen = undefined;
    this.accepted = UNCHECKED;
    const answer = this.bot(question, this);
    const refusal = Object.is(answer, this.accepted) ? null : this.check(answer);
    if (refusal !== null) throw illegal(question, answer, refusal);
    return answer;
  }
}
