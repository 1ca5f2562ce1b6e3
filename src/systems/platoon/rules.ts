import type { MoveAnswer, Placement } from '../../engine/questions.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Point } from '../../field/point.ts';
import { ambushRefusal } from './ambush.ts';
import { prepare } from './pack/content.ts';
import { deploy, deploymentRefusal, startBoard } from './deployment.ts';
import { orderRefusal } from './legality.ts';
import { move } from './moving.ts';
import { choose, order } from './orders.ts';
import { findUnit, type Platoon } from './state.ts';
import { draw, endTurn, keep, newTurn } from './turns.ts';

export const rules: Rules<Platoon> = {
  id: 'platoon',
  stateVersion: 1,
  prepare,
  sides: (content) => content.sides,
  start: (content) => ({ state: startBoard(content), step: { name: 'deploy', seat: 0 } }),
  // In the order of play.
  steps: { deploy, newTurn, draw, choose, order, move, endTurn, keep },
  turn: (board) => board.turn,
  // The bag is only a count of each side's dice, so there is nothing to hide.
  view: (_, board) => board,
  check(content, view, question, answer) {
    if (question.kind === 'move')
      return orderRefusal(content, view(), findUnit(view(), question.piece)!, answer as MoveAnswer);
    if (question.kind === 'point' && answer)
      return ambushRefusal(content, view(), findUnit(view(), question.piece!)!, answer as Point);
    return question.kind === 'place' ? deploymentRefusal(content, view(), answer as Placement[]) : null;
  },
};
