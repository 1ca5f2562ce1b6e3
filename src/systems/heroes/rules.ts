import type { Rules } from '../../engine/rules.ts';
import { prepare } from './pack/content.ts';
import type { Phase } from './events.ts';
import { heroic } from './heroic.ts';
import { offer, opportunity } from './opportunity.ts';
import { orders } from './orders.ts';
import { placement } from './placement.ts';
import { entryRefusal } from './refusals.ts';
import { startState, type Heroes } from './state.ts';
import { endTurn, newTurn } from './turns.ts';
import { viewOf } from './view.ts';
import { damage, individual } from './wounds.ts';

export const rules: Rules<Heroes> = {
  id: 'heroes',
  stateVersion: 1,
  prepare,
  sides: (content) => content.sides,
  start: (content) => ({ state: startState(content), step: { name: 'newTurn' } }),
  // In the order of play.
  steps: { newTurn, orders, individual, damage, heroic, offer, opportunity, endTurn, placement },
  turn: (state) => state.turn,
  view: viewOf,
  check: (content, view, question, answer) =>
    question.kind === 'form' ? entryRefusal(content, view(), question.key as Phase, answer) : null,
};
