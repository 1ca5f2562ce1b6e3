import { liveBot } from '../bots/roster.ts';
import type { System, SystemGame } from '../contract/system.ts';
import type { Random } from '../dice/random.ts';
import type { Battle } from '../engine/battle.ts';
import { plainAnswer, type Answer, type Question } from '../engine/questions.ts';

/** A question that awaits a bot, and the bot's name. */
export interface BotTurn {
  question: Question;
  bot: string;
}

/** A bot that fails must not stop a person's game: it gives the plain answer. */
export function botAnswer<G extends SystemGame>(
  system: System<G>,
  battle: Battle<G>,
  { question, bot }: BotTurn,
  random: Random,
): Answer {
  if (question.kind === 'dice') return null;
  try {
    return battle.consult(question, { bot: liveBot(system, bot), random });
  } catch {
    return plainAnswer(question);
  }
}
