import { best } from '../../../bots/best.ts';
import { firstLegal } from '../../../bots/legal.ts';
import type { Bot, Desk } from '../../../engine/player.ts';
import { plainAnswer, type Answer, type Assign, type Move } from '../../../engine/questions.ts';
import { distance } from '../../../field/point.ts';
import { chargeRefusal } from '../approach.ts';
import type { Gift } from '../command.ts';
import { Pathfinder } from '../routes.ts';
import { findPiece, findUnit, type Board, type Sabre, type Unit } from '../state.ts';
import { ownOrder } from '../view.ts';

function nearestEnemy({ units }: Board, unit: Unit): Unit | undefined {
  return best(
    units.filter(({ seat }) => seat !== unit.seat),
    (enemy) => -distance(unit, enemy),
  );
}

/** Charge for a unit that has the nearest enemy in reach, and Move for the rest, while the points last. */
function urge({ targets }: Assign, desk: Desk<Sabre>): Answer {
  const { board, secrets } = desk.view();
  const gifts: Gift[] = [];
  for (const unit of targets.flatMap(({ piece }) => findUnit(board, piece) ?? [])) {
    const enemy = nearestEnemy(board, unit);
    const thing =
      unit.nerve === 'fleeing'
        ? 'rally'
        : enemy && !chargeRefusal(desk.content, unit, enemy)
          ? 'charge'
          : 'move';
    const gift: Gift = { thing, piece: unit.id };
    if (thing !== ownOrder(secrets, unit) && !desk.check([...gifts, gift])) gifts.push(gift);
  }
  return gifts;
}

function attack(question: Move, desk: Desk<Sabre>): Answer {
  const { board, secrets } = desk.view();
  const unit = findPiece(board, question.piece)!;
  const [enemy, order] = [nearestEnemy(board, unit), ownOrder(secrets, unit)];
  if (!enemy || order === null) return plainAnswer(question);
  const ways = new Pathfinder(desk.content, board, unit).ways(order, enemy);
  const tries = [
    { legs: [], action: 'charge', target: enemy.id },
    ...ways.map((legs) => ({ legs, action: 'move', target: null })),
  ];
  return firstLegal(question, desk, tries);
}

/** It goes at the nearest enemy. */
export const brute: Bot<Sabre> = (question, desk) => {
  if (question.kind === 'move') return attack(question, desk);
  if (question.kind === 'assign') return urge(question, desk);
  return question.kind === 'one' ? question.options[0]! : plainAnswer(question);
};
