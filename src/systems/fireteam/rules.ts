import type { MoveAnswer, Placement } from '../../engine/questions.ts';
import type { Rules } from '../../engine/rules.ts';
import { act, advance, choose, order, proceed } from './activation.ts';
import { prepare } from './pack/content.ts';
import { deploy, deploymentRefusal, startBoard } from './deployment.ts';
import { dodgeRefusal, orderRefusal } from './legality.ts';
import { react, resolve, riposte } from './reactions.ts';
import { unitOf, type Fireteam } from './state.ts';
import { alternate, endTurn, newTurn } from './turns.ts';

export const rules: Rules<Fireteam> = {
  id: 'fireteam',
  stateVersion: 1,
  prepare,
  sides: (content) => content.sides,
  start: (content) => ({ state: startBoard(content), step: { name: 'deploy', seat: 0 } }),
  // In the order of play.
  steps: {
    deploy,
    newTurn,
    alternate,
    choose,
    order,
    react,
    resolve,
    riposte,
    advance,
    act,
    proceed,
    endTurn,
  },
  turn: (board) => board.turn,
  view: (_, board) => board,
  check(content, view, question, answer) {
    if (question.kind === 'place') return deploymentRefusal(content, view(), answer as Placement[]);
    if (question.kind !== 'move') return null;
    const refusalOf = question.key === 'dodge' ? dodgeRefusal : orderRefusal;
    return refusalOf(content, view(), unitOf(view(), question.piece)!, answer as MoveAnswer);
  },
};
