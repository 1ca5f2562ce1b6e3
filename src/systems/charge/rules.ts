import type { MoveAnswer, Placement } from '../../engine/questions.ts';
import type { Rules } from '../../engine/rules.ts';
import { act, activate } from './acting.ts';
import { actRefusal } from './actions.ts';
import { groupRefusal } from './activation/groups.ts';
import { prepare } from './pack/content.ts';
import { deploy, deployDivision, deploymentRefusal, startState } from './deployment.ts';
import type { Charge } from './state.ts';
import { command, endPhase, endTurn, newTurn, react, takeCommand } from './turns.ts';
import { viewOf } from './view.ts';

export const rules: Rules<Charge> = {
  id: 'charge',
  stateVersion: 1,
  prepare,
  sides: (content) => content.sides,
  start: (content) => ({ state: startState(content), step: { name: 'deploy' } }),
  // In the order of play. At `command`, the activation system says what comes next.
  steps: { deploy, deployDivision, takeCommand, newTurn, command, react, activate, act, endPhase, endTurn },
  turn: (state) => state.board.turn,
  view: viewOf,
  check(content, view, question, answer) {
    if (question.kind === 'move') return actRefusal(content, view().board, answer as MoveAnswer);
    if (question.kind === 'place') return deploymentRefusal(content, view().board, answer as Placement[]);
    if (question.kind === 'several')
      return groupRefusal(content, view().board, question.piece!, answer as string[]);
    return null;
  },
};
