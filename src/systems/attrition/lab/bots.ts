import type { Bot } from '../../../engine/player.ts';
import { plainAnswer } from '../../../engine/questions.ts';
import { ACTIONS } from '../activation.ts';
import { captain } from '../bots/captain.ts';
import { chooseUnit } from '../bots/command.ts';
import { Survey } from '../bots/survey.ts';
import type { Attrition } from '../state.ts';

/** Captains with one habit changed (A10, A25 to A31), to learn what it is worth. */
export const bots: Record<string, Bot<Attrition>> = {
  thrifty: (question, desk) =>
    question.key === 'momentum' || question.key === 'seize' ? null : captain(question, desk),
  orthodox(question, desk) {
    if (question.key === 'sureHits' || question.key === 'keepBack') return plainAnswer(question);
    return captain(question.kind === 'move' ? { ...question, actions: ACTIONS } : question, desk);
  },
  eager: (question, desk) =>
    question.kind === 'one' && question.key === 'momentum'
      ? chooseUnit(new Survey(desk.content, desk.view()), question)
      : captain(question, desk),
};
