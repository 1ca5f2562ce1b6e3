import type { MoveAnswer, Placement } from '../../engine/questions.ts';
import type { Rules } from '../../engine/rules.ts';
import { act } from './acting.ts';
import { actRefusal } from './actions.ts';
import { activate, takeUp } from './activation.ts';
import { prepare } from './pack/content.ts';
import { deploy, deploymentRefusal, initiative, startState } from './deployment.ts';
import { study } from './magic/study.ts';
import { morale } from './morale.ts';
import { order } from './orders.ts';
import type { Warband } from './state.ts';
import { choose, endTurn, newTurn } from './turns.ts';

export const rules: Rules<Warband> = {
  id: 'warband',
  stateVersion: 1,
  prepare,
  sides: (content) => content.sides,
  start: (content) => ({ state: startState(content), step: { name: 'initiative' } }),
  // In the order of play; the end of a turn leads back to `newTurn`.
  steps: { initiative, study, deploy, newTurn, choose, activate, act, order, takeUp, morale, endTurn },
  turn: (state) => state.board.turn,
  view: (_, { board }, side) => ({ side, board }),
  check(content, view, question, answer) {
    if (question.kind === 'move') return actRefusal(content, view().board, answer as MoveAnswer);
    if (question.kind === 'place') return deploymentRefusal(content, view().board, answer as Placement[]);
    return null;
  },
};
