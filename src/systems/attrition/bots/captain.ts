import type { Bot } from '../../../engine/player.ts';
import { plainAnswer, type Answer, type Assign, type PickOne } from '../../../engine/questions.ts';
import { GREEN } from '../content.ts';
import { findUnit, type Attrition } from '../state.ts';
import { best, bidCards, chooseUnit, giveCards, nameForMomentum, offerCards } from './command.ts';
import { giveOrders } from './orders.ts';
import { Survey } from './survey.ts';

/** Red and blue cards outlast green ones, so between equals a unit parts with the green. */
const STAYING_POWER = 0.6;

function pickCard(survey: Survey, { key, piece, options }: PickOne<number>): number {
  const unit = findUnit(survey.view.board, piece ?? null) ?? null;
  const sign = key === 'shield' || key === 'flankPick' ? 1 : -1;
  return best(
    options,
    (card) =>
      sign *
      (survey.tables.ratings.cardWorth(unit, card) + STAYING_POWER * survey.content.cards[card]!.shade),
  );
}

function pick(survey: Survey, question: PickOne): Answer {
  switch (question.key) {
    case 'choose':
      return chooseUnit(survey, question);
    case 'momentum':
    case 'seize':
      return nameForMomentum(survey, question);
    case 'tire':
      return best(question.options, (id) => findUnit(survey.view.board, id as string)!.counts[GREEN]);
    case 'routColour':
      return question.options.at(-1)!;
    default:
      return pickCard(survey, question as PickOne<number>);
  }
}

/** Attrition's tactician. It plays from its own view, by the expected results of the rules' own functions. */
export const captain: Bot<Attrition> = (question, desk) => {
  const survey = new Survey(desk.content, desk.view());
  switch (question.kind) {
    case 'move':
      return giveOrders(survey, desk);
    case 'one':
      return pick(survey, question);
    case 'several':
      return question.key === 'bid' ? bidCards(survey, question.options as number[]) : [...question.options];
    case 'number':
      return offerCards(survey, question);
    case 'assign':
      return giveCards(survey, question as Assign<number>);
    default:
      return plainAnswer(question);
  }
};
