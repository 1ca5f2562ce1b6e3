import { best } from '../../../bots/best.ts';
import type { Bot } from '../../../engine/player.ts';
import {
  plainAnswer,
  type Answer,
  type Assign,
  type PickOne,
  type PickSeveral,
} from '../../../engine/questions.ts';
import { ACTIONS } from '../activation.ts';
import { GREEN } from '../pack/content.ts';
import { findUnit, type Attrition } from '../state.ts';
import { bidCards, chooseUnit, giveCards, nameForMomentum, offerCards } from './command.ts';
import { cardForSureHits, cardsToKeepBack } from './commitments.ts';
import { ordersWithDeeds } from './deeds.ts';
import { keepingWorth } from './hands.ts';
import { giveOrders } from './orders.ts';
import { colourToStrike } from './stratagems.ts';
import { Survey } from './survey.ts';
import { riskCard } from './version-orders.ts';

function pickCard(survey: Survey, { key, piece, options }: PickOne<number>): number {
  const unit = findUnit(survey.view.board, piece ?? null) ?? null;
  const sign = key === 'shield' || key === 'flankPick' ? 1 : -1;
  return best(options, (card) => sign * keepingWorth(survey, unit, card))!;
}

function pick(survey: Survey, question: PickOne): Answer {
  switch (question.key) {
    case 'choose':
      return chooseUnit(survey, question);
    case 'momentum':
    case 'seize':
      return nameForMomentum(survey, question);
    case 'tire':
      return best(question.options, (id) => findUnit(survey.view.board, id as string)!.counts[GREEN])!;
    case 'routColour':
      return question.options.at(-1)!;
    case 'risk':
      return riskCard(survey, question);
    case 'sureHits':
      return cardForSureHits(survey, question as PickOne<number>);
    case 'stratagemColour':
      return colourToStrike(survey, question);
    default:
      return pickCard(survey, question as PickOne<number>);
  }
}

/** Attrition's tactician. It plays from its own view, by the expected results of the rules' own functions. */
export const captain: Bot<Attrition> = (question, desk) => {
  const survey = new Survey(desk.content, desk.view());
  switch (question.kind) {
    case 'move':
      return question.actions.length > ACTIONS.length
        ? ordersWithDeeds(survey, desk, question)
        : giveOrders(survey, desk);
    case 'one':
      return pick(survey, question);
    case 'several':
      if (question.key === 'keepBack') return cardsToKeepBack(survey, question as PickSeveral<number>);
      return question.key === 'bid' ? bidCards(survey, question.options as number[]) : [...question.options];
    case 'number':
      return offerCards(survey, question);
    case 'assign':
      return giveCards(survey, question as Assign<number>);
    default:
      return plainAnswer(question);
  }
};
