import type { MoveAnswer, Placement } from '../../engine/questions.ts';
import type { Rules } from '../../engine/rules.ts';
import { charged, closing } from './charges.ts';
import { combat, losses, shoot, volleys } from './combat.ts';
import { giftsRefusal, type Gift } from './command.ts';
import { prepare, seatOf } from './pack/content.ts';
import { deploy, deploymentRefusal, hide, hidingRefusal, startState } from './deployment.ts';
import { bid, lead, newTurn } from './initiative.ts';
import { melee, secondMelee } from './melee.ts';
import { answerRefusal, choose, move, movement } from './moving.ts';
import { orders } from './orders.ts';
import { arrival, briefing, judge, reorganise } from './reserves.ts';
import { findPiece, type Sabre } from './state.ts';
import { viewOf } from './view.ts';

export const rules: Rules<Sabre> = {
  id: 'sabre',
  stateVersion: 1,
  prepare,
  sides: (content) => content.sides,
  start: (content) => ({ state: startState(content), step: { name: 'deploy', seat: 0 } }),
  // In the order of play.
  steps: {
    deploy,
    hide,
    newTurn,
    bid,
    lead,
    orders,
    movement,
    choose,
    move,
    charged,
    combat,
    volleys,
    shoot,
    losses,
    closing,
    melee,
    secondMelee,
    reorganise,
    arrival,
    briefing,
    judge,
  },
  turn: ({ board }) => board.turn,
  view: viewOf,
  check(content, view, question, answer) {
    switch (question.kind) {
      case 'move':
        return answerRefusal(content, view(), findPiece(view().board, question.piece)!, answer as MoveAnswer);
      case 'assign':
        return giftsRefusal(content, view().board, seatOf(content, question.side), answer as Gift[]);
      case 'place':
        return question.key === 'hide'
          ? hidingRefusal(content, answer as Placement[])
          : deploymentRefusal(content, view().board, answer as Placement[]);
      default:
        return null;
    }
  },
};
