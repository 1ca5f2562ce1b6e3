import { best } from '../../../bots/best.ts';
import type { Bot, Desk } from '../../../engine/player.ts';
import { plainAnswer, type Move, type MoveAnswer } from '../../../engine/questions.ts';
import { distance } from '../../../field/point.ts';
import { nearestOf } from '../../../field/range.ts';
import { targetsOf } from '../actions.ts';
import { seatOf } from '../pack/content.ts';
import { charges, routeToward } from '../routes.ts';
import { findUnit, type Charge } from '../state.ts';
import { USUAL_HABITS } from './captain.ts';
import { pickGroup } from './command.ts';
import { surveyOf, type Survey } from './survey.ts';

function goForNearest({ content, board, enemies }: Survey, question: Move, desk: Desk<Charge>): MoveAnswer {
  const unit = findUnit(board, question.piece)!;
  const inReach = nearestOf(unit, targetsOf(content, board.units, unit));
  if (inReach) return { legs: [], action: 'attack', target: inReach.id };
  const target = nearestOf(unit, enemies)!;
  const [contact] = question.legs > 0 ? charges(content, board.units, unit, target) : [];
  const legs = contact ? [contact] : routeToward(content, board.units, unit, target, question.legs);
  const attack = { legs, action: 'attack', target: target.id };
  return desk.check(attack) ? { legs, action: 'finish', target: null } : attack;
}

/** The yardstick: it activates whichever unit is nearest to the enemy, and goes straight at them. */
export const brute: Bot<Charge> = (question, desk) => {
  const { board } = desk.view();
  const survey = surveyOf(desk.content, board, seatOf(desk.content, question.side), USUAL_HABITS);
  if (question.kind === 'move') return goForNearest(survey, question, desk);
  if (question.kind === 'several') return pickGroup(survey, question);
  if (question.kind !== 'one') return plainAnswer(question);
  if (question.of !== 'piece') return question.options[0]!;
  const nearness = (id: string | number): number => {
    const unit = findUnit(board, id as string)!;
    return -distance(unit, nearestOf(unit, survey.enemies)!);
  };
  return best(question.options, nearness) ?? null;
};
