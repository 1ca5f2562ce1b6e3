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
  /** The checker that a person's answer passes. */
  check(answer: Answer): Refusal | null;
}

/** A bot keeps nothing between questions but tables that it could work out again. */
export type Bot<G extends Game> = (question: RuleQuestion, desk: Desk<G>) => Answer;

export interface Player<G extends Game> {
  bot: Bot<G>;
  random: Random;
}

/** Puts one side's questions to a bot. */
export class BotDesk<G extends Game> implements Desk<G> {
  readonly content: G['content'];
  readonly random: Random;
  readonly view: () => G['view'];
  readonly #rules: Rules<G>;
  readonly #bot: Bot<G>;
  #question!: RuleQuestion;
  #view: G['view'] | undefined;
  #accepted: Answer | undefined;

  constructor(rules: Rules<G>, content: G['content'], player: Player<G>, look: () => G['view']) {
    this.#rules = rules;
    this.#bot = player.bot;
    this.content = content;
    this.random = player.random;
    this.view = () => (this.#view ??= look());
  }

  check(answer: Answer): Refusal | null {
    const refusal = checkAnswer(this.#rules, this.content, this.view, this.#question, answer);
    if (!refusal) this.#accepted = answer;
    return refusal;
  }

  /** The bot's answer, checked. An illegal one is a fault in the bot. */
  answer(question: RuleQuestion): Answer {
    this.#question = question;
    this.#view = this.#accepted = undefined;
    const answer = this.#bot(question, this);
    const refusal = answer !== undefined && answer === this.#accepted ? null : this.check(answer);
    if (refusal) {
      throw new Error(`A bot answered "${question.key}" with ${JSON.stringify(answer)}: ${refusal.reason}.`);
    }
    return answer;
  }
}
