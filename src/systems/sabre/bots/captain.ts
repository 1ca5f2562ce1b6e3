import { best, bestFew } from '../../../bots/best.ts';
import { pickOne } from '../../../dice/random.ts';
import type { Bot, Desk } from '../../../engine/player.ts';
import { plainAnswer, type Answer, type PickOne, type Place } from '../../../engine/questions.ts';
import type { Seat } from '../../../engine/seats.ts';
import { gap } from '../../../field/body.ts';
import { distance } from '../../../field/point.ts';
import { chargerOn } from '../charges.ts';
import { chiefOf, pointsOf } from '../command.ts';
import { profileOf, seatOf, type Content } from '../pack/content.ts';
import { likelyLairs } from '../lairs.ts';
import { findPiece, type Sabre, type Unit, type View } from '../state.ts';
import { ORDERS } from '../terms.ts';
import { ownOrder } from '../view.ts';
import { affordableGifts, orderWorths, pointsWanted, stakeOf, wishList } from './budget.ts';
import { manoeuvresOf, STAND } from './manoeuvres.ts';
import { Prospects } from './prospects.ts';
import { volleyWorth } from './worth.ts';

/** With less than this at stake, it would rather see the enemy move first. */
const WORTH_LEADING = 10;
const GOOD_LAIRS = 6;

/** B2: it bids only the points that it has no better use for. */
function bidOf(content: Content, { board }: View, seat: Seat): number {
  const spare = Math.min(
    chiefOf(content, board, seat).points,
    pointsOf(board, seat) - pointsWanted(content, board, seat),
  );
  return spare > 0 && stakeOf(content, board, seat) >= WORTH_LEADING ? spare : 0;
}

/** B4: how much better it is to ride at a charge than to stand. */
export function counterGain(content: Content, { board }: View, unit: Unit): number {
  const charger = chargerOn(board);
  const prospects = new Prospects(content);
  const toThem = (counters: boolean): number =>
    prospects.worth(charger, unit, prospects.onset(charger, unit, gap(charger, unit), counters));
  return toThem(false) - toThem(true);
}

/** Chargers go while the ground is clear, then the units in front, and commanders once they see where to be. */
function urgencyOf({ board, secrets }: View, unit: Unit): number {
  if (unit.round) return -Infinity;
  let nearest = 100_000;
  for (const enemy of board.units)
    if (enemy.seat !== unit.seat) nearest = Math.min(nearest, distance(unit, enemy));
  return (ownOrder(secrets, unit) === 'charge' ? 100_000 : 0) - nearest;
}

function pick(question: PickOne, desk: Desk<Sabre>): Answer {
  const { content } = desk;
  const view = desk.view();
  const unitOf = (id: string | number | undefined): Unit => findPiece(view.board, String(id))!;
  switch (question.key) {
    case 'choose':
      return best(question.options, (id) => urgencyOf(view, unitOf(id)))!;
    case 'shoot':
      return best(question.options, (id) => volleyWorth(content, unitOf(question.piece), unitOf(id)))!;
    case 'counter':
      return counterGain(content, view, unitOf(question.piece)) >= 0 ? 'counter' : 'stand';
    case 'briefing': {
      const worths = orderWorths(new Prospects(content), view.board, unitOf(question.piece));
      return best(ORDERS, (order) => worths[order])!;
    }
    default:
      return stakeOf(content, view.board, seatOf(content, question.side)) >= WORTH_LEADING
        ? 'first'
        : 'second';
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
      return affordableGifts(content, desk.view().board, seat, wishList(content, desk.view(), seat));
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
