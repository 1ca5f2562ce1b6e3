import type { MoveAnswer, Placement } from '../../engine/questions.ts';
import type { Rules } from '../../engine/rules.ts';
import { prepare } from './pack/content.ts';
import { deploy, deploymentRefusal, rollOff, startBoard } from './deployment.ts';
import { answerRefusal } from './legality.ts';
import type { Magelord } from './state.ts';
import { allAttack, attack, choose, command, endPhase, move } from './turns.ts';

export const rules: Rules<Magelord> = {
  id: 'magelord',
  stateVersion: 1,
  prepare,
  sides: (content) => content.sides,
  start: (content) => ({ state: startBoard(content), step: { name: 'rollOff' } }),
  // In the order of play.
  steps: { rollOff, deploy, command, choose, move, attack, allAttack, endPhase },
  turn: (board) => board.turn,
  view: (_, board) => board,
  check(content, view, question, answer) {
    if (question.kind === 'move') return answerRefusal(content, view(), question, answer as MoveAnswer);
    return question.kind === 'place' ? deploymentRefusal(content, view(), answer as Placement[]) : null;
  },
};
