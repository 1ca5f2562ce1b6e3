import { best } from '../../../bots/best.ts';
import { nearFirst } from '../../../bots/crowd.ts';
import type { Bot } from '../../../engine/player.ts';
import { plainAnswer, type Answer, type PickOne } from '../../../engine/questions.ts';
import { seatOf } from '../pack/content.ts';
import { findUnit, type Charge } from '../state.ts';
import { pickCard, pickFocus, pickGroup, stake, unitChoices } from './command.ts';
import { Appraisal } from './appraisal.ts';
import { surveyAround } from './surroundings.ts';
import { surveyOf, type Habits, type Survey } from './survey.ts';

export const USUAL_HABITS: Habits = { holdsAttacks: true, sparesGuard: false };

function pick(survey: Survey, question: PickOne): Answer {
  if (question.of === 'card') return pickCard(survey, question as PickOne<number>);
  if (question.of === 'word') return pickFocus(survey, question.options as number[]);
  return best(unitChoices(survey, question), ({ score }) => score)!.answer;
}

export function captainWith(habits: Habits): Bot<Charge> {
  return (question, desk) => {
    const survey = surveyOf(desk.content, desk.view().board, seatOf(desk.content, question.side), habits);
    switch (question.kind) {
      case 'move':
        return nearFirst(
          desk,
          survey,
          surveyAround(survey, findUnit(survey.board, question.piece)!),
          (part) => best(new Appraisal(part, question).list, ({ score }) => score)!.answer,
        );
      case 'one':
        return pick(survey, question);
      case 'several':
        return pickGroup(survey, question);
      case 'number':
        return stake(survey, question);
      default:
        return plainAnswer(question);
    }
  };
}

/** Charge's tactician. It acts first where it matters most, by the expected results of the rules' own functions. */
export const captain = captainWith(USUAL_HABITS);
