import { playingCardFace } from '../../../contract/cards/playing-card.ts';
import type { Advice } from '../../../contract/presenter.ts';
import type { Option, Question } from '../../../engine/questions.ts';
import { drawOf } from '../activation/bag.ts';
import type { BagCommand } from '../activation/command.ts';
import { inCommand } from '../activation/hand.ts';
import { numeralOf, profileOf, seatOf } from '../pack/content.ts';
import type { Term } from '../events.ts';
import { chanceOfReds } from '../odds.ts';
import { findUnit, type Board, type Unit } from '../state.ts';
import type { Phrases } from './phrases.ts';

export function labelOf(phrases: Phrases, question: Question, option: Option): string {
  if (typeof option === 'string') return phrases.unit(option);
  if (question.key === 'focus') return phrases.division(question.side, option);
  if (question.key === 'stake') return phrases.words.say('advice.stake', { count: option });
  return playingCardFace(option, phrases.words.language).name;
}

/** C7, C8: the dice that a unit would draw, why, and what they risk. */
function drawAdvice(phrases: Phrases, board: Board, { bags }: BagCommand, unit: Unit): Omit<Advice, 'label'> {
  const { content, words } = phrases;
  const terms: Term[] = [];
  const dice = drawOf(content, board, unit, terms);
  const red = chanceOfReds(bags[unit.seat], dice, 1);
  const stall = chanceOfReds(bags[unit.seat], dice, content.settings.stallReds);
  return {
    caption: words.say('advice.draw', { dice, red }),
    badge: words.say('advice.badge', { dice, red }),
    notes: [
      { text: words.say('log.dice', { terms: phrases.terms(terms) }), rule: 'C7' },
      ...(stall > 0 ? [{ text: words.say('advice.stall', { stall }), rule: 'C8' }] : []),
    ],
  };
}

function unitAdvice(phrases: Phrases, board: Board, unit: Unit): Omit<Advice, 'label'> | undefined {
  const { content, words } = phrases;
  const { command } = board;
  if (command.system === 'bag') return drawAdvice(phrases, board, command, unit);
  if (command.system === 'suits') return undefined;
  const rank = profileOf(content, unit).entry.manoeuvre + Number(command.system === 'divisions');
  const badge = words.say('advice.needs', {
    rank,
    spade: String(command.system === 'hand' && !inCommand(content, board, unit)),
  });
  return { caption: badge, badge };
}

function adviceOn(
  phrases: Phrases,
  board: Board,
  question: Question,
  option: Option,
): Omit<Advice, 'label'> | undefined {
  const { content, words } = phrases;
  const seat = seatOf(content, question.side);
  if (typeof option === 'string') return unitAdvice(phrases, board, findUnit(board, option)!);
  if (question.key === 'focus') {
    const count = content.hosts[seat].profiles.filter(({ division }) => division === option).length;
    return { caption: `${numeralOf(option)} · ${words.say('advice.focus', { count })}` };
  }
  if (question.key !== 'stake' || board.command.system !== 'bag') return undefined;
  return { caption: words.say('advice.stakeLeaves', { blue: board.command.bags[seat].blue - option }) };
}

export function advise(
  phrases: Phrases,
  board: Board,
  question: Question,
  option: Option,
): Advice | undefined {
  const advice = adviceOn(phrases, board, question, option);
  return advice && { label: labelOf(phrases, question, option), ...advice };
}
