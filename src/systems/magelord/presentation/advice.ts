import type { Advice } from '../../../contract/presenter.ts';
import type { Option, Question } from '../../../engine/questions.ts';
import { attackOf, likeliestTarget, mannerOf } from '../attacks.ts';
import { chanceToHit } from '../odds.ts';
import { findFigure, type Board } from '../state.ts';
import { ALL, canAttack } from '../turns.ts';
import { Phrases } from './phrases.ts';

export function labelOf(phrases: Phrases, option: Option): string {
  return option === ALL ? phrases.words.say('option.all') : phrases.figure(String(option));
}

/** Each figure that can attack wears its chance against the target that it would take unbidden. */
export function advise(
  phrases: Phrases,
  board: Board,
  question: Question,
  option: Option,
): Advice | undefined {
  const { content, words } = phrases;
  if (question.key !== 'attacker') return undefined;
  const label = labelOf(phrases, option);
  const figure = findFigure(board, String(option));
  if (!figure) {
    const count = board.figures.filter((each) => each.ready && canAttack(content, board, each)).length;
    return { label, caption: words.say('advice.all', { count }) };
  }
  const target = likeliestTarget(content, board, figure);
  if (!target) return undefined;
  const { attack, defence } = attackOf(content, board, figure, target, mannerOf(figure, target));
  const chance = chanceToHit(attack, defence);
  return {
    label,
    caption: words.say('advice.target', { chance, target: phrases.figure(target.id) }),
    badge: words.say('advice.badge', { chance }),
  };
}
