import { best, bestFew } from '../../../bots/best.ts';
import type { Bot } from '../../../engine/player.ts';
import { plainAnswer, type Move } from '../../../engine/questions.ts';
import { gapFrom } from '../../../field/discs.ts';
import { INCH } from '../../../field/length.ts';
import { hasAttackLeft } from '../attacks.ts';
import { nearestEnemy } from '../conjuring.ts';
import { profileOf, type Content } from '../pack/content.ts';
import { powersLeft } from '../powers.ts';
import { findFigure, type Board, type Figure, type Magelord } from '../state.ts';
import { ALL } from '../turns.ts';
import { Survey, type Choice } from './places.ts';
import { powerChoices } from './powers.ts';
import { blowsOf } from './worth.ts';

const HOLD: Choice = { answer: { legs: [], action: 'hold', target: null }, score: 0 };

/** The fighters go first, then the mage who must keep them in reach, then its relay, and last those who can screen it. */
export function moveOrder(content: Content, board: Board, figure: Figure): number {
  const { mage, commander, move, range } = profileOf(content, figure);
  if (mage || commander) return mage ? 2 : 1;
  const enemy = nearestEnemy(board, figure);
  const gap = enemy ? gapFrom(figure, figure, enemy) : 0;
  return (gap <= move && range === 0 ? 3 : 0) + 1 / (2 + gap / INCH);
}

/** A power may help every attack, so it goes first. Shots go last, since they can pick from the survivors. */
function attackOrder(content: Content, board: Board, figure: Figure): number {
  if (powersLeft(content, board, figure).length > 0) return 2;
  return profileOf(content, figure).range === 0 ? 1 : 0;
}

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
  if (question.key !== 'attack') return new Survey(content, board, question).choices(count);
  return bestFew(fights(content, board, findFigure(board, question.piece)!), count, ({ score }) => score);
}

export const captain: Bot<Magelord> = (question, desk) => {
  const { content } = desk;
  if (question.kind === 'move') return choicesFor(content, desk.view(), question, 1)[0]!.answer;
  if (question.kind !== 'one') return plainAnswer(question);
  const board = desk.view();
  const order = question.key === 'mover' ? moveOrder : attackOrder;
  return best(question.options, (id) =>
    id === ALL ? -1 : order(content, board, findFigure(board, String(id))!),
  )!;
};
