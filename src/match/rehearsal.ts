import type { System, SystemGame } from '../contract/system.ts';
import { seededRandom } from '../dice/random.ts';
import { Battle } from '../engine/battle.ts';
import type { RuleQuestion } from '../engine/questions.ts';
import { botAnswer } from './bot-answer.ts';

/** Enough to get through the steps that were waiting. */
const ANSWERS = 40;

/**
 * A position that no replay vouches for may keep every invariant, and yet have steps waiting that do not suit it.
 * This plays a copy of the battle a little way on, and gives the fault that it meets, if any.
 */
export function faultAhead(system: System, battle: Battle<SystemGame>): string | null {
  const random = seededRandom(1);
  const copy = new Battle(battle.rules, battle.save(), { content: battle.content, dice: random });
  for (let answers = 0; answers < ANSWERS && copy.questions.length > 0; answers++) {
    const question = copy.questions[0] as RuleQuestion;
    copy.answer(question.side, botAnswer(system, copy, { question, bot: 'random' }, random));
  }
  return copy.fault;
}
