import { best, bestFew } from '../../../bots/best.ts';
import { nextFew } from '../../../bots/crowd.ts';
import { firstLegal } from '../../../bots/legal.ts';
import { pickOne } from '../../../dice/random.ts';
import type { Bot, Desk } from '../../../engine/player.ts';
import { plainAnswer, type Answer, type PickOne, type Place } from '../../../engine/questions.ts';
import { gap } from '../../../field/body.ts';
import { distance } from '../../../field/point.ts';
import { chargerOn } from '../charges.ts';
import { profileOf, seatOf, type Content } from '../pack/content.ts';
import { likelyLairs } from '../lairs.ts';
import { findPiece, type Sabre, type Unit, type View } from '../state.ts';
import { ORDERS } from '../terms.ts';
import { affordableGifts, wishList } from './budget.ts';
import { manoeuvresOf, STAND } from './appraisal.ts';
import { bidOf, wantsToLead } from './initiative.ts';
import { orderWorths } from './orders.ts';
import { prospectsOf } from './prospects.ts';
import { urgencyOf } from './urgency.ts';
import { volleyWorth } from './worth.ts';

const GOOD_LAIRS = 6;

/** B4: how much better it is to ride at a charge than to stand. */
function counterGain(content: Content, { board }: View, unit: Unit): number {
  const charger = chargerOn(board);
  const prospects = prospectsOf(content);
  const toThem = (counters: boolean): number =>
    prospects.worth(charger, unit, prospects.onset(charger, unit, gap(charger, unit), counters));
  return toThem(false) - toThem(true);
}

function pick(question: PickOne, desk: Desk<Sabre>): Answer {
  const { content } = desk;
  const view = desk.view();
  const unitOf = (id: string | number | undefined): Unit => findPiece(view.board, String(id))!;
  switch (question.key) {
    case 'choose':
      return best(nextFew(question.options, view.board.units), (id) => urgencyOf(view, unitOf(id)))!;
    case 'shoot':
      return best(question.options, (id) => volleyWorth(content, unitOf(question.piece), unitOf(id)))!;
    case 'counter':
      return counterGain(content, view, unitOf(question.piece)) >= 0 ? 'counter' : 'stand';
    case 'briefing': {
      const worths = orderWorths(prospectsOf(content), view.board, unitOf(question.piece));
      return best(ORDERS, (order) => worths[order])!;
    }
    default:
      return wantsToLead(content, view.board, seatOf(content, question.side)) ? 'first' : 'second';
  }
}

/** B11: one of the places nearest to the fighting, so that a player who knows the scenario still cannot be sure. */
function lairsFor({ pieces }: Place, { content, random }: Desk<Sabre>): Answer {
  const heart = content.objectives[0] ?? { x: content.field.width >> 1, y: content.field.depth >> 1 };
  return pieces.map((id) => ({
    ...pickOne(
      random,
      bestFew(likelyLairs(content, profileOf(content, id)), GOOD_LAIRS, (lair) => -distance(lair, heart)),
    ),
  }));
}

export const captain: Bot<Sabre> = (question, desk) => {
  const { content } = desk;
  const seat = seatOf(content, question.side);
  switch (question.kind) {
    case 'move': {
      const choices = manoeuvresOf(content, desk.view(), findPiece(desk.view().board, question.piece)!);
      return choices.find(({ answer }) => !desk.check(answer))?.answer ?? STAND;
    }
    case 'one':
      return pick(question, desk);
    case 'assign':
      return firstLegal(question, desk, [
        affordableGifts(content, desk.view().board, seat, wishList(content, desk.view(), seat)),
      ]);
    case 'number':
      return bidOf(content, desk.view(), seat);
    case 'place': {
      const lairs = question.key === 'hide' ? lairsFor(question, desk) : [];
      return desk.check(lairs) ? [] : lairs;
    }
    default:
      return plainAnswer(question);
  }
};
