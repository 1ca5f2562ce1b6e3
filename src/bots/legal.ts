import type { Desk } from '../engine/player.ts';
import { plainAnswer, type Answer, type RuleQuestion } from '../engine/questions.ts';
import type { Game } from '../engine/rules.ts';

/** The first of some answers that is legal, or else the plain one. */
export function firstLegal<G extends Game>(
  question: RuleQuestion,
  desk: Desk<G>,
  tries: Iterable<Answer>,
): Answer {
  for (const answer of tries) if (!desk.check(answer)) return answer;
  return plainAnswer(question);
}
