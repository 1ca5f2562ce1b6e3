import type { Bot } from '../../../engine/player.ts';
import { plainAnswer, type Answer, type Assign, type MoveAnswer } from '../../../engine/questions.ts';
import { gap } from '../../../field/body.ts';
import { activeIn } from '../activation.ts';
import { advanceOn, chargeRoute, firingRoute } from '../approaches.ts';
import type { Content } from '../pack/content.ts';
import { findUnit, type Attrition, type Board, type Unit, type View } from '../state.ts';

function nearestEnemy(board: Board, unit: Unit): Unit {
  const enemies = board.units.filter(({ side }) => side !== unit.side);
  return enemies.reduce((nearest, enemy) => (gap(unit, enemy) < gap(unit, nearest) ? enemy : nearest));
}

function attackNearest(content: Content, view: View): MoveAnswer {
  const { holder, mover } = activeIn(content, view);
  if (view.board.active!.attacked) return { legs: [], action: 'finish', target: null };
  const enemy = nearestEnemy(view.board, mover.unit);
  const firing = firingRoute(mover, holder, enemy);
  if (firing) return { legs: firing, action: 'shoot', target: enemy.id };
  const charge = chargeRoute(mover, enemy, 1);
  if (charge) return { legs: charge, action: 'melee', target: enemy.id };
  return { legs: advanceOn(mover, enemy), action: 'finish', target: null };
}

/** Fills each unit's hand in turn. */
function giveAll({ things, targets }: Assign): Answer {
  const places = targets.flatMap(({ piece, room }) => Array<string>(room).fill(piece));
  return things.slice(0, places.length).map((thing, index) => ({ thing, piece: places[index]! }));
}

/** Sends the unit nearest the enemy at its nearest enemy: the yardstick that a captain must beat. */
export const brute: Bot<Attrition> = (question, desk) => {
  if (question.kind === 'assign') return giveAll(question);
  if (question.kind === 'one' && question.key === 'choose') {
    const { board } = desk.view();
    const units = question.options.map((id) => findUnit(board, id as string)!);
    const apart = (unit: Unit): number => gap(unit, nearestEnemy(board, unit));
    return units.reduce((nearest, unit) => (apart(unit) < apart(nearest) ? unit : nearest)).id;
  }
  const answer = question.kind === 'move' ? attackNearest(desk.content, desk.view()) : undefined;
  return answer && !desk.check(answer) ? answer : plainAnswer(question);
};
