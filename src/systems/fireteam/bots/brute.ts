import { best } from '../../../bots/best.ts';
import type { Bot } from '../../../engine/player.ts';
import { plainAnswer, type MoveAnswer } from '../../../engine/questions.ts';
import type { Verb } from '../actions.ts';
import { squaredBetween } from '../ground.ts';
import { answerOf, March } from '../marching.ts';
import { headOf, unitAt, unitOf, type Fireteam } from '../state.ts';

/** Shoots the nearest enemy, or charges it, or runs at it. It never supports, reserves or takes cover. */
export const brute: Bot<Fireteam> = (question, desk) => {
  if (question.kind === 'one' && question.key !== 'stir') return question.options[0]!;
  if (question.kind !== 'move' || question.key !== 'order') return plainAnswer(question);
  const board = desk.view();
  const unit = unitOf(board, question.piece)!;
  const enemies = board.units.flatMap(({ seat, figures }) => (seat === unit.seat ? [] : figures));
  const prey = best(enemies, (figure) => -squaredBetween(figure, headOf(unit)))!;
  const march = (verb: Verb): March => new March(desk.content, board, unit, verb);
  const ways: (() => MoveAnswer)[] = [
    () => answerOf(unit, [], 'shoot', prey.id),
    () => answerOf(unit, [], 'cast', prey.id),
    () => answerOf(unit, march('fight').charge(unitAt(board, prey.slot)!, prey).places(), 'fight', prey.id),
    () => answerOf(unit, march('shoot').shift(prey).places(), 'shoot', prey.id),
    () => answerOf(unit, march('hold').shift(prey).places(), 'hold'),
  ];
  for (const way of ways) {
    const answer = way();
    if (!desk.check(answer)) return answer;
  }
  return plainAnswer(question);
};
