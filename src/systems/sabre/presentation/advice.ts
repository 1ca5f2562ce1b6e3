import type { Advice } from '../../../contract/presenter.ts';
import { shortOfCertain } from '../../../contract/telling/plans.ts';
import type { Assignment, Option, Question } from '../../../engine/questions.ts';
import { meanWounds } from '../bots/worth.ts';
import { chargerOn } from '../charges.ts';
import { cheapestCost, commandersOf, pointsAfter, pointsOf, type Gift } from '../command.ts';
import { seatOf } from '../pack/content.ts';
import type { Workings } from '../events.ts';
import { findPiece, type Unit, type View } from '../state.ts';
import { ownOrder } from '../view.ts';
import { volleyOf } from '../volleys.ts';
import { forecastOf, meleeChances } from './forecast.ts';
import type { Phrases } from './phrases.ts';

export function labelOf(phrases: Phrases, question: Question, option: Option): string {
  return 'of' in question && question.of === 'word'
    ? phrases.word(String(option))
    : phrases.unit(String(option));
}

function adviseShot(phrases: Phrases, unit: Unit, target: Unit): Advice {
  const { content, words } = phrases;
  const workings: Workings = { dice: [], skill: [], armour: [] };
  const volley = volleyOf(content, unit, target, workings);
  const wounds = meanWounds(volley);
  return {
    label: phrases.unit(target.id),
    caption: words.say('advice.wounds', { wounds }),
    badge: words.say('advice.badge', { wounds }),
    notes: phrases.workings(volley, workings, 'B10'),
  };
}

function adviseCounter(phrases: Phrases, { board }: View, unit: Unit, option: string): Advice {
  const { content, words } = phrases;
  const { contact } = forecastOf(content, board, chargerOn(board), unit, option === 'counter');
  const chances = contact && meleeChances(content, contact.theirs, contact.ours);
  return {
    label: phrases.word(option),
    caption: chances
      ? words.say('plan.wins', { chance: shortOfCertain(chances.rout + chances.win) })
      : words.say('advice.noContact'),
  };
}

export function advise(phrases: Phrases, view: View, question: Question, option: Option): Advice | undefined {
  const { content, words, settings } = phrases;
  const { board } = view;
  const word = String(option);
  const asked = (): Unit => findPiece(board, question.piece!)!;
  switch (question.key) {
    case 'bid': {
      const points = Number(option);
      const left = pointsOf(board, seatOf(content, question.side)) - points;
      return {
        label: words.say('advice.bid', { points, bonus: points * settings.bidBonus }),
        caption: words.say('advice.bidLeaves', { left }),
      };
    }
    case 'shoot':
      return adviseShot(phrases, asked(), findPiece(board, word)!);
    case 'counter':
      return adviseCounter(phrases, view, asked(), word);
    case 'orders':
    case 'lead':
    case 'briefing': {
      // The usual price goes without saying.
      const unit = question.key === 'orders' ? findPiece(board, word) : undefined;
      const cost = unit && !unit.round ? cheapestCost(content, board, unit) : 0;
      const dear = cost > settings.orderCost && cost < Infinity;
      return {
        label: phrases.word(word),
        caption: words.say('advice.word', { word }),
        ...(dear && { badge: words.say('advice.cost', { cost }) }),
      };
    }
    default:
      return undefined;
  }
}

/** B3: what each commander would have left, and any point that would change nothing. */
export function reckon(
  phrases: Phrases,
  { board, secrets }: View,
  { side }: Question,
  gifts: readonly Assignment[],
): { text: string; label: string } {
  const { content, words } = phrases;
  const seat = seatOf(content, side);
  const left = pointsAfter(content, board, seat, gifts as Gift[]) ?? [];
  const purses = commandersOf(board, seat).map(
    ({ slot }, index) => `${words.read(content.profiles[slot]!.name)} ${left[index] ?? 0}`,
  );
  const repeated = gifts
    .filter(({ thing, piece }) => thing === ownOrder(secrets, findPiece(board, piece)!))
    .map(({ piece }) => piece);
  return {
    text: [
      words.say('reckon.left', { purses: purses.join(', ') }),
      ...(repeated.length > 0 ? [words.say('reckon.same', { units: phrases.units(repeated) })] : []),
    ].join(' '),
    label: words.say('reckon.label', { count: gifts.length }),
  };
}
