import { best } from '../../../bots/best.ts';
import { nearFirst } from '../../../bots/crowd.ts';
import type { Bot } from '../../../engine/player.ts';
import { plainAnswer } from '../../../engine/questions.ts';
import { headOf, unitOf, type Fireteam } from '../state.ts';
import { ordersFor } from './orders.ts';
import { bestDodge, bestReaction } from './reactions.ts';
import { boardAround } from './surroundings.ts';
import { unitsToChoose, urgencyOf } from './urgency.ts';

export const captain: Bot<Fireteam> = (question, desk) => {
  const { content } = desk;
  const board = desk.view();
  if (question.kind === 'move') {
    const unit = unitOf(board, question.piece)!;
    if (question.key === 'dodge') return bestDodge(content, board, unit).answer;
    return nearFirst(
      desk,
      board,
      boardAround(content, board, unit),
      (table) => ordersFor(content, table, unit, 1)[0]?.answer ?? plainAnswer(question),
    );
  }
  if (question.kind !== 'one' || question.key === 'stir') return plainAnswer(question);
  if (question.key === 'choose')
    return headOf(best(unitsToChoose(board), (unit) => urgencyOf(content, board, unit))!).id;
  return question.key === 'react' ? bestReaction(content, board, question) : question.options[0]!;
};
