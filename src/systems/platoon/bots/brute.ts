import { best } from '../../../bots/best.ts';
import { firstLegal } from '../../../bots/legal.ts';
import type { Bot, Desk } from '../../../engine/player.ts';
import { plainAnswer, type Answer, type Move } from '../../../engine/questions.ts';
import { INCH } from '../../../field/length.ts';
import { distance } from '../../../field/point.ts';
import { routeAlong, routeToContact, wayTo } from '../routes.ts';
import { findUnit, type Platoon } from '../state.ts';

/** It assaults the nearest enemy if it can, shoots at it if not, and otherwise goes toward it. */
function attack(question: Move, desk: Desk<Platoon>): Answer {
  const { content } = desk;
  const board = desk.view();
  const unit = findUnit(board, question.piece)!;
  const enemies = board.units.filter(({ seat, aboard }) => seat !== unit.seat && aboard === null);
  const enemy = best(enemies, (other) => -distance(unit, other))!;
  const way = wayTo(content, unit, enemy);
  const advance = routeAlong(content, board, unit, 'advance', way, INCH);
  const tries = [
    { action: 'run', legs: routeToContact(content, board, unit, enemy), target: enemy.id },
    { action: 'fire', legs: [], target: enemy.id },
    { action: 'advance', legs: advance, target: enemy.id },
    { action: 'run', legs: routeAlong(content, board, unit, 'run', way, INCH), target: null },
    { action: 'advance', legs: advance, target: null },
  ];
  return firstLegal(
    question,
    desk,
    tries.flatMap(({ legs, ...rest }) => (legs ? { legs, ...rest } : [])),
  );
}

export const brute: Bot<Platoon> = (question, desk) => {
  if (question.kind === 'move') return attack(question, desk);
  return question.key === 'defend' ? 'fire' : plainAnswer(question);
};
