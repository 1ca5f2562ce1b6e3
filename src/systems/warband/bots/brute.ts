import { best } from '../../../bots/best.ts';
import type { Bot } from '../../../engine/player.ts';
import { plainAnswer, type Move, type MoveAnswer } from '../../../engine/questions.ts';
import { gap } from '../../../field/body.ts';
import type { Content } from '../pack/content.ts';
import { engages } from '../movement.ts';
import { routeIntoContact, routeToward } from '../routes.ts';
import { shotRefusal } from '../shooting.ts';
import { findFigure, type Board, type Figure, type Warband } from '../state.ts';

function nearestEnemy({ figures }: Board, figure: Figure): Figure | undefined {
  const enemies = figures.filter(({ side }) => side !== figure.side);
  return enemies.find((enemy) => engages(enemy, figure)) ?? best(enemies, (enemy) => -gap(figure, enemy));
}

function attackNearest(content: Content, board: Board, { piece, legs: moves, actions }: Move): MoveAnswer {
  const figure = findFigure(board, piece)!;
  const enemy = nearestEnemy(board, figure);
  const active = board.active!;
  if (!enemy || (active.attacked && !actions.includes('melee')))
    return { legs: [], action: 'finish', target: null };
  if (actions.includes('shoot') && !shotRefusal(content, board, figure, enemy)) {
    return { legs: [], action: actions.includes('aimedShot') ? 'aimedShot' : 'shoot', target: enemy.id };
  }
  const legs = routeIntoContact(content, board, figure, enemy, moves);
  if (!legs)
    return { legs: routeToward(content, board, figure, enemy, moves), action: 'finish', target: null };
  const left = active.free ? 0 : active.actions - legs.length;
  return left === 0
    ? { legs, action: 'finish', target: null }
    : { legs, action: left >= content.settings.strongActions ? 'powerBlow' : 'melee', target: enemy.id };
}

/** Sends the figure nearest the enemy at its nearest enemy, on all its dice: the yardstick that a captain must beat. */
export const brute: Bot<Warband> = (question, desk) => {
  const { board } = desk.view();
  if (question.kind === 'move') {
    const answer = attackNearest(desk.content, board, question);
    return desk.check(answer) ? plainAnswer(question) : answer;
  }
  if (question.kind !== 'one') return plainAnswer(question);
  if (question.key === 'dice') return question.options.includes('free') ? 'free' : question.options.at(-1)!;
  if (question.key !== 'choose') return plainAnswer(question);
  return best(question.options, (id) => {
    const figure = findFigure(board, id as string)!;
    return -gap(figure, nearestEnemy(board, figure) ?? figure);
  })!;
};
