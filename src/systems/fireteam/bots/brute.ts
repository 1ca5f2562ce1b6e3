import { firstLegal } from '../../../bots/legal.ts';
import type { Bot } from '../../../engine/player.ts';
import { plainAnswer, type MoveAnswer } from '../../../engine/questions.ts';
import { nearestOf } from '../../../field/range.ts';
import type { Verb } from '../actions.ts';
import { answerOf, March } from '../routes.ts';
import { headOf, unitAt, unitOf, type Fireteam } from '../state.ts';

/** Shoots the nearest enemy, or charges it, or runs at it. It never supports, reserves or takes cover. */
export const brute: Bot<Fireteam> = (question, desk) => {
  if (question.kind === 'one' && question.key !== 'stir') return question.options[0]!;
  if (question.kind !== 'move' || question.key !== 'order') return plainAnswer(question);
  const board = desk.view();
  const unit = unitOf(board, question.piece)!;
  const enemies = board.units.flatMap(({ seat, figures }) => (seat === unit.seat ? [] : figures));
  const prey = nearestOf(headOf(unit), enemies)!;
  const march = (verb: Verb): March => new March(desk.content, board, unit, verb);
  function* tries(): Generator<MoveAnswer> {
    yield answerOf(unit, [], 'shoot', prey.id);
    yield answerOf(unit, [], 'cast', prey.id);
    yield answerOf(unit, march('fight').charge(unitAt(board, prey.slot)!, prey).places(), 'fight', prey.id);
    yield answerOf(unit, march('shoot').shift(prey).places(), 'shoot', prey.id);
    yield answerOf(unit, march('hold').shift(prey).places(), 'hold');
  }
  return firstLegal(question, desk, tries());
};
