import { best } from '../../../bots/best.ts';
import type { Bot } from '../../../engine/player.ts';
import { plainAnswer } from '../../../engine/questions.ts';
import { distance } from '../../../field/point.ts';
import type { Content } from '../pack/content.ts';
import { sees } from '../ground.ts';
import { headOf, kitOf, unitOf, type Board, type Fireteam, type Unit } from '../state.ts';
import { worthOf } from '../victory.ts';
import { ordersFor } from './orders.ts';
import { bestDodge, bestReaction } from './reactions.ts';
import { paceOf, rangeOf } from './rivals.ts';

/**
 * How much is lost if a unit waits. Those that can strike go first, before they are struck. Then come those that will
 * go on alert, to cover the rest; but one that still holds a reserve keeps it for as long as it can.
 */
export function urgencyOf(content: Content, board: Board, unit: Unit): number {
  const head = headOf(unit);
  const range = rangeOf(content, unit);
  const reach = Math.max(range + paceOf(content, unit, false), paceOf(content, unit, true)) + head.width;
  let pressure = range > 0 ? 0.3 : 0.1;
  for (const enemy of board.units) {
    if (enemy.seat === unit.seat || distance(head, headOf(enemy)) > reach) continue;
    pressure = Math.max(
      pressure,
      (sees(content, board, head, headOf(enemy)) ? 1 : 0.6) * (enemy.activated ? 0.8 : 1),
    );
  }
  if (kitOf(content, head).power?.effect === 'darkness') pressure = 4;
  const waiting = unit.figures.some(({ reserved, reserve }) => reserved + reserve > 0) && range > 0;
  return pressure * (waiting ? 0.2 : 1) * unit.figures.length * worthOf(content, unit.slot);
}

export function unitsToChoose(board: Board): Unit[] {
  return board.units.filter(({ seat, activated }) => seat === board.next && !activated);
}

export const captain: Bot<Fireteam> = (question, desk) => {
  const { content } = desk;
  const board = desk.view();
  if (question.kind === 'move') {
    const unit = unitOf(board, question.piece)!;
    if (question.key === 'dodge') return bestDodge(content, board, unit).answer;
    return ordersFor(content, board, unit, 1)[0]?.answer ?? plainAnswer(question);
  }
  if (question.kind !== 'one' || question.key === 'stir') return plainAnswer(question);
  if (question.key === 'choose')
    return headOf(best(unitsToChoose(board), (unit) => urgencyOf(content, board, unit))!).id;
  return question.key === 'react' ? bestReaction(content, board, question) : question.options[0]!;
};
