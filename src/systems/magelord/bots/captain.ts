import { best, bestFew } from '../../../bots/best.ts';
import { nearFirst, nextFew } from '../../../bots/crowd.ts';
import type { Bot } from '../../../engine/player.ts';
import { plainAnswer, type Move } from '../../../engine/questions.ts';
import { hasAttackLeft } from '../attacks.ts';
import type { Content } from '../pack/content.ts';
import { findFigure, type Board, type Figure, type Magelord } from '../state.ts';
import { ALL } from '../turns.ts';
import { Appraisal, type Choice } from './appraisal.ts';
import { powerChoices } from './powers.ts';
import { boardAround } from './surroundings.ts';
import { attackOrder, moveOrder } from './urgency.ts';
import { blowsOf } from './worth.ts';

const HOLD: Choice = { answer: { legs: [], action: 'hold', target: null }, score: 0 };

function fights(content: Content, board: Board, figure: Figure): Choice[] {
  const powers = powerChoices(content, board, figure).filter(({ score }) => score > 0);
  if (powers.length > 0) return powers;
  const blows = hasAttackLeft(figure) ? blowsOf(content, board, figure) : [];
  return [
    ...blows.map(({ target, gain }) => ({
      answer: { legs: [], action: 'attack', target: target.id },
      score: gain,
    })),
    HOLD,
  ];
}

/** The answers that a captain likes best, the best first. */
export function choicesFor(content: Content, board: Board, question: Move, count: number): Choice[] {
  if (question.key !== 'attack') return new Appraisal(content, board, question).choices(count);
  return bestFew(fights(content, board, findFigure(board, question.piece)!), count, ({ score }) => score);
}

export const captain: Bot<Magelord> = (question, desk) => {
  const { content } = desk;
  const board = desk.view();
  if (question.kind === 'move') {
    const near =
      question.key === 'move' ? boardAround(content, board, findFigure(board, question.piece)!) : board;
    return nearFirst(desk, board, near, (table) => choicesFor(content, table, question, 1)[0]!.answer);
  }
  if (question.kind !== 'one') return plainAnswer(question);
  const figureOf = (id: string | number): Figure => findFigure(board, String(id))!;
  return question.key === 'mover'
    ? best(nextFew(question.options, board.figures), (id) => moveOrder(content, board, figureOf(id)))!
    : best(question.options, (id) => (id === ALL ? -1 : attackOrder(content, board, figureOf(id))))!;
};
