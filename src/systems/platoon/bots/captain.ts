import { best } from '../../../bots/best.ts';
import { nearFirst, nextFew } from '../../../bots/crowd.ts';
import type { Bot } from '../../../engine/player.ts';
import { plainAnswer, type Answer, type RuleQuestion } from '../../../engine/questions.ts';
import type { Content } from '../pack/content.ts';
import { findUnit, type Board, type Platoon, type Unit } from '../state.ts';
import { Appraisal } from './appraisal.ts';
import { ambushPoint, shouldDuck, shouldKeep } from './reactions.ts';
import { boardAround } from './surroundings.ts';
import { CAPTAINS_TEMPER, type Temper } from './temper.ts';
import { urgencyOf } from './urgency.ts';

export function decide(content: Content, board: Board, question: RuleQuestion, temper: Temper): Answer {
  const unitOf = (id: string | number | undefined): Unit => findUnit(board, String(id))!;
  switch (question.kind) {
    case 'move':
      return new Appraisal(content, board, unitOf(question.piece), temper).favourite();
    case 'point':
      return ambushPoint(content, board, question);
    case 'several':
      return question.options.filter((id) => shouldKeep(content, board, unitOf(id), temper));
    case 'one':
      if (question.key === 'choose')
        return best(nextFew(question.options, board.units), (id) =>
          urgencyOf(content, board, unitOf(id), temper),
        )!;
      return question.key === 'defend' || shouldDuck(content, board, unitOf(question.piece), temper)
        ? question.options[0]!
        : null;
    default:
      return plainAnswer(question);
  }
}

export const captain: Bot<Platoon> = (question, desk) => {
  const { content } = desk;
  const board = desk.view();
  const near =
    question.kind === 'move' ? boardAround(content, board, findUnit(board, question.piece)!) : board;
  return nearFirst(desk, board, near, (table) => decide(content, table, question, CAPTAINS_TEMPER));
};
