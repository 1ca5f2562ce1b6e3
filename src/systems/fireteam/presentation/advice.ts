import type { Advice } from '../../../contract/presenter.ts';
import type { Option, PickOne, Question } from '../../../engine/questions.ts';
import { INCH } from '../../../field/length.ts';
import { supportersOf, verbOf } from '../actions.ts';
import { openingOf } from '../bots/reactions.ts';
import { nerveOf } from '../control.ts';
import { chanceToPass } from '../odds.ts';
import { aimed } from '../openings.ts';
import type { Board } from '../state.ts';
import { Forecast } from './forecast.ts';
import { Phrases } from './phrases.ts';

export function labelOf(phrases: Phrases, question: Question, option: Option): string {
  const { content, words } = phrases;
  const action = String(option);
  if (question.key === 'support') return words.say('plan.support');
  if (question.key !== 'react') return phrases.unit(action);
  const verb = verbOf(action);
  if (verb === 'dodge' || verb === 'charge') return words.say(`plan.${verb}`);
  if (verb === 'cast')
    return words.read(content.profiles.find(({ id }) => id === question.piece)!.kind.kits[0]!.power!.name);
  const many = String((question as PickOne).options.includes(`${verb}+1`));
  return words.say('team', { verb, supporters: supportersOf(action), many });
}

function reactionCaption(phrases: Phrases, board: Board, question: PickOne, action: string): string {
  const { content, words, settings } = phrases;
  if (action === 'charge') return words.say('caption.point');
  if (action === 'dodge')
    return words.say('caption.dodge', { length: phrases.length(settings.pointLength * INCH) });
  const opening = aimed(content, board, openingOf(board, question), action);
  const { effect, kills } = new Forecast(phrases, board, { ...opening, action });
  const caption = effect === 'bolt' ? words.say('caption.kills', { kills }) : words.say(`caption.${effect}`);
  if (opening.occasion !== 'barrage' && opening.occasion !== 'covering') return caption;
  return words.say('caption.tested', {
    caption,
    chance: chanceToPass(nerveOf(content, board, opening.unit).pool, settings.alertTest),
  });
}

export function advise(
  phrases: Phrases,
  board: Board,
  question: Question,
  option: Option,
): Advice | undefined {
  if (question.kind !== 'one' || question.of === 'piece') return undefined;
  const caption =
    question.key === 'react'
      ? reactionCaption(phrases, board, question, String(option))
      : phrases.words.say('caption.support');
  return { label: labelOf(phrases, question, option), caption };
}
