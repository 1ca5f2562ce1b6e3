import type { Advice } from '../../../contract/presenter.ts';
import { chanceOf, shortOfCertain } from '../../../contract/telling/plans.ts';
import type { Option, Question } from '../../../engine/questions.ts';
import { obedience } from '../odds.ts';
import { shotOf } from '../shots.ts';
import { findUnit, type Board, type Unit } from '../state.ts';
import type { Phrases } from './phrases.ts';
import { explainShot } from './plan.ts';

export function labelOf(phrases: Phrases, { key }: Question, option: Option): string {
  if (key === 'duck' || key === 'defend')
    return phrases.words.say(key === 'duck' ? 'option.down' : 'option.fire');
  return phrases.unit(String(option));
}

/** P3: the chance that the shot now aimed at a unit costs it men. */
function riskTo(phrases: Phrases, board: Board, target: Unit): number {
  const { shooter, manner } = board.aimed!;
  const shot = shotOf(phrases.content, findUnit(board, shooter)!, target, manner);
  return shortOfCertain(chanceOf('good', explainShot(phrases, board, shot, 1).odds!()));
}

export function advise(
  phrases: Phrases,
  board: Board,
  question: Question,
  option: Option,
): Advice | undefined {
  const { content, words } = phrases;
  const label = labelOf(phrases, question, option);
  if (question.key === 'duck') {
    const unit = findUnit(board, question.piece!)!;
    const standing = riskTo(phrases, board, unit);
    const down = riskTo(phrases, board, { ...unit, order: 'down' });
    return { label, caption: words.say('advice.down', { standing, down }) };
  }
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
