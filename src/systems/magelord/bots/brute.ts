import { firstLegal } from '../../../bots/legal.ts';
import type { Bot, Desk } from '../../../engine/player.ts';
import { plainAnswer, type Answer, type Move, type MoveAnswer } from '../../../engine/questions.ts';
import { targetsOf } from '../attacks.ts';
import { nearestEnemy } from '../conjuring.ts';
import { routeIntoContact, routeToward } from '../routes.ts';
import { findFigure, mageOf, type Magelord } from '../state.ts';

/** It goes for the nearest enemy, and attacks it with whatever will reach. */
function attack(question: Move, desk: Desk<Magelord>): Answer {
  const { content } = desk;
  const board = desk.view();
  const figure = findFigure(board, question.piece)!;
  const targets = targetsOf(content, board, figure);
  const enemy = nearestEnemy(targets.length > 0 ? { ...board, figures: targets } : board, figure);
  const goal = figure.astray ? mageOf(content, board, figure.seat) : enemy;
  let tries: MoveAnswer[] = [];
  if (question.key === 'attack')
    tries = question.actions.slice(1).map((action) => ({ legs: [], action, target: enemy?.id ?? null }));
  else if (enemy && goal && (targets.length === 0 || figure.astray))
    tries = [
      routeIntoContact(content, board, figure, enemy, question.reach) ?? [],
      routeToward(content, board, figure, goal, question.reach),
    ].map((legs) => ({ legs, action: 'walk', target: null }));
  return firstLegal(question, desk, tries);
}

export const brute: Bot<Magelord> = (question, desk) => {
  if (question.kind === 'move') return attack(question, desk);
  return question.kind === 'one' ? question.options[0]! : plainAnswer(question);
};
