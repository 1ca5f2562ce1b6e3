import { best } from '../../../bots/best.ts';
import type { Candidate } from '../../../bots/foresight.ts';
import type { Desk } from '../../../engine/player.ts';
import type { Move, MoveAnswer } from '../../../engine/questions.ts';
import { verbOf } from '../deeds.ts';
import { LEND } from '../fantasy/spells.ts';
import { FORCE_MARCH } from '../options/forced-march.ts';
import { PLAY } from '../options/stratagems.ts';
import { supposeForcedMarch } from '../options/suppose.ts';
import { findUnit, type Attrition, type Unit } from '../state.ts';
import { keepingWorth, leastMissed } from './hands.ts';
import { giveOrders, likelyOrders } from './orders.ts';
import { spellOrders } from './spells.ts';
import { stratagemOrders } from './stratagems.ts';
import { Survey } from './survey.ts';
import { TACTICS } from './tactics.ts';

function offers({ actions }: Move, verb: string): boolean {
  return actions.some((action) => verbOf(action) === verb);
}

/** A25: when its best order with one more move, and one card less, beats its best without by more than the card. */
function marchOrder(survey: Survey, desk: Desk<Attrition>, question: Move): Candidate | undefined {
  if (!question.actions.includes(FORCE_MARCH)) return undefined;
  const { content, view } = survey;
  const unit = findUnit(view.board, question.piece)!;
  const card = leastMissed(survey, unit, view.hands[unit.slot]!);
  const [forced] = likelyOrders(new Survey(content, supposeForcedMarch(content, view, card)), 1);
  const legs = (forced?.answer as MoveAnswer | undefined)?.legs ?? [];
  if (!forced || legs.length <= question.legs) return undefined;
  const score = forced.score - TACTICS.marchPrice * keepingWorth(survey, unit, card);
  const [plain] = likelyOrders(survey, 1);
  const answer = { legs: legs.slice(0, -1), action: FORCE_MARCH, target: null };
  return (plain && plain.score >= score) || desk.check(answer) ? undefined : { answer, score };
}

/** Whether the active unit has a stratagem to play or a spell to lend. */
export function holdsPowers(question: Move): boolean {
  return offers(question, PLAY) || offers(question, LEND);
}

function bestPower(survey: Survey, desk: Desk<Attrition>, question: Move, unit: Unit): Candidate | undefined {
  const orders = [
    ...(offers(question, LEND) ? spellOrders(survey, unit) : []),
    ...(offers(question, PLAY) ? stratagemOrders(survey, desk, unit) : []),
  ];
  return best(orders, ({ score }) => score);
}

/** A25, A28, A31: a unit with a power uses it at once if it is worth much, and else looks again after it has moved. */
export function ordersWithDeeds(survey: Survey, desk: Desk<Attrition>, question: Move): MoveAnswer {
  const powers = holdsPowers(question);
  const power = powers
    ? bestPower(survey, desk, question, findUnit(survey.view.board, question.piece)!)
    : undefined;
  if (power && power.score > TACTICS.powerAtOnce) return power.answer as MoveAnswer;
  const order =
    (marchOrder(survey, desk, question)?.answer as MoveAnswer | undefined) ?? giveOrders(survey, desk);
  if (!powers || order.action === FORCE_MARCH) return order;
  if (order.legs.length > 0) return { legs: order.legs, action: null, target: null };
  return power && power.score > 0 ? (power.answer as MoveAnswer) : order;
}
