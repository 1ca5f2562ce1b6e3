import type { MoveAnswer, Placement } from '../../engine/questions.ts';
import type { Rules } from '../../engine/rules.ts';
import { act, actRefusal, choose } from './activation.ts';
import { openingDraw, reinforce } from './command.ts';
import { prepare } from './pack/content.ts';
import { deploy, deploymentRefusal, startState } from './deployment.ts';
import { bid, newTurn } from './initiative.ts';
import { momentum } from './momentum.ts';
import type { Attrition } from './state.ts';
import { endTurn } from './victory.ts';
import { viewOf } from './view.ts';

export const rules: Rules<Attrition> = {
  id: 'attrition',
  stateVersion: 1,
  prepare,
  sides: (content) => content.sides,
  start: (content) => ({ state: startState(content), step: { name: 'deploy' } }),
  // In the order of play; the end of a turn leads back to `reinforce`.
  steps: { deploy, openingDraw, reinforce, newTurn, bid, choose, act, momentum, endTurn },
  turn: (state) => state.board.turn,
  view: viewOf,
  check(content, view, question, answer) {
    if (question.kind === 'move') return actRefusal(content, view(), answer as MoveAnswer);
    if (question.kind === 'place') return deploymentRefusal(content, view().board, answer as Placement[]);
    return null;
  },
};
