import type { Bot } from '../../../engine/player.ts';
import { captain } from '../bots/captain.ts';
import { chooseUnit } from '../bots/command.ts';
import { Survey } from '../bots/survey.ts';
import type { Attrition } from '../state.ts';

/** Captains with one habit changed (A10), to learn what momentum is worth. */
export const bots: Record<string, Bot<Attrition>> = {
  thrifty: (question, desk) =>
    question.key === 'momentum' || question.key === 'seize' ? null : captain(question, desk),
  eager: (question, desk) =>
    question.kind === 'one' && question.key === 'momentum'
      ? chooseUnit(new Survey(desk.content, desk.view()), question)
      : captain(question, desk),
};
