import { signed } from '../../../content/abilities.ts';
import type { Advice } from '../../../contract/presenter.ts';
import type { Option, Question } from '../../../engine/questions.ts';
import { obedience } from '../odds.ts';
import { findUnit, type Board } from '../state.ts';
import { Phrases } from './phrases.ts';

export function labelOf(phrases: Phrases, { key }: Question, option: Option): string {
  if (key === 'duck' || key === 'defend')
    return phrases.words.say(key === 'duck' ? 'option.down' : 'option.fire');
  return phrases.unit(String(option));
}

export function advise(
  phrases: Phrases,
  board: Board,
  question: Question,
  option: Option,
): Advice | undefined {
  const { content, words, settings } = phrases;
  const label = labelOf(phrases, question, option);
  if (question.key === 'duck')
    return { label, caption: words.say('advice.down', { penalty: signed(-settings.downPenalty) }) };
  if (question.key === 'defend') return { label, caption: words.say('advice.fire') };
  const unit = question.key === 'choose' ? findUnit(board, String(option)) : undefined;
  if (!unit || unit.pins === 0) return undefined;
  const chance = obedience(content, board, unit);
  return {
    label,
    caption: words.say('advice.obeys', { chance }),
    badge: words.say('advice.badge', { chance }),
  };
}
