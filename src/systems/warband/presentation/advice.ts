import type { Advice } from '../../../contract/presenter.ts';
import type { Option, Question } from '../../../engine/questions.ts';
import { profileNamed } from '../pack/content.ts';
import { rollQuality } from '../dice.ts';
import type { Questions } from '../questions.ts';
import type { Board } from '../state.ts';
import { meanOf } from './forecast.ts';
import type { Phrases } from './phrases.ts';

export function labelOf(phrases: Phrases, question: Question, option: Option): string {
  const { words, content } = phrases;
  const id = String(option);
  switch (question.key as keyof Questions) {
    case 'list':
      return words.read(content.pack.lists[id]!.name);
    case 'swapSpell':
      return words.say('option.giveUp', { spell: phrases.spell(id) });
    case 'secondSpell':
    case 'declare':
      return phrases.spell(id);
    case 'bargain':
      return words.say('option.bonus', { count: option });
    case 'dice':
    case 'groupDice':
      return option === 'free' ? words.say('option.free') : words.say('option.dice', { count: option });
    case 'followUp':
      return words.say(option === 'follow' ? 'option.follow' : 'option.stay');
    case 'offer':
      return phrases.rule(id);
    case 'summon':
      return words.read(content.pack.figures[id]!.name);
    default:
      return phrases.figure(id);
  }
}

/** W2: what so many dice stand to gain and to lose. */
function wager({ words, content }: Phrases, board: Board, question: Question, dice: number): string {
  const need = Number(question.about!.need);
  const risk = meanOf(
    (chance) => dice - rollQuality(chance, need, dice) >= content.settings.turnoverFailures,
  );
  const waiting = board.figures.some(
    ({ id, side, ready }) => ready && side === question.side && id !== question.piece,
  );
  const mean = meanOf((chance) => rollQuality(chance, need, dice));
  const loss =
    risk === 0 ? 'advice.safe' : waiting || question.key === 'groupDice' ? 'advice.risk' : 'advice.last';
  return `${words.say(loss, { chance: risk })}\n${words.say('advice.actions', { mean })}`;
}

function captionOf(phrases: Phrases, board: Board, question: Question, option: Option): string | undefined {
  const { words, content } = phrases;
  const id = String(option);
  switch (question.key as keyof Questions) {
    case 'list':
      return phrases.spells(content.pack.lists[id]!.spells);
    case 'secondSpell':
    case 'swapSpell':
    case 'declare':
      return phrases.spellText(id);
    case 'bargain':
      return words.say('advice.tests', { count: option });
    case 'dice':
    case 'groupDice':
      return typeof option === 'number'
        ? wager(phrases, board, question, option)
        : words.say('advice.free', { moves: content.settings.freeMoves });
    case 'offer':
      return phrases.ruleText(id);
    case 'summon': {
      const { quality, combat, cost } = profileNamed(content, id);
      return words.say('advice.figure', { quality, combat, cost });
    }
    default:
      return undefined;
  }
}

export function advise(
  phrases: Phrases,
  board: Board,
  question: Question,
  option: Option,
): Advice | undefined {
  const caption = captionOf(phrases, board, question, option);
  return caption === undefined ? undefined : { label: labelOf(phrases, question, option), caption };
}
