import { best, bestFirst } from '../../../bots/best.ts';
import type { Assign, Assignment, PickNumber, PickOne } from '../../../engine/questions.ts';
import { distance } from '../../../field/point.ts';
import { profileOf } from '../pack/content.ts';
import { bidIcons } from '../initiative.ts';
import { momentumCost } from '../momentum.ts';
import { terrainCards } from '../options/terrain.ts';
import { findUnit, type Unit } from '../state.ts';
import { contactDistance } from './contact.ts';
import { bestGain, bestGainOn, lookOut, mostPressingOn } from './prospects.ts';
import type { Survey } from './survey.ts';
import { TACTICS } from './tactics.ts';

/** More than a sum of scores can be out by. */
const ROUNDING = 1e-9;

/** The rules list them in the board's order. */
export function unitsNamed({ view }: Survey, { options }: PickOne): Unit[] {
  const named: Unit[] = [];
  for (const unit of view.board.units) if (unit.id === options[named.length]) named.push(unit);
  return named;
}

/** What a unit has to gain by going next. If that is under `floor`, any such number may be given. */
export function urgencyOf(survey: Survey, unit: Unit, floor = 0): number {
  const force = survey.sketch(unit);
  const { nearest, inReach } = lookOut(survey, force);
  // A31: a mage that goes early can move its spells to the friends that have yet to fight.
  const lends = profileOf(survey.content, unit).gold.spells?.length ? TACTICS.mageFirst : 0;
  // With nothing at stake the hindmost goes first, so as to see what the enemy does.
  const lag = (TACTICS.hindmost * nearest) / survey.content.field.width;
  let gain = Math.max(0, floor - lends - lag - ROUNDING);
  for (const enemy of inReach) gain = mostPressingOn(survey, force, enemy, gain);
  return gain + lends + lag;
}

export function chooseUnit(survey: Survey, question: PickOne): string {
  let chosen = question.options[0] as string;
  let most = -Infinity;
  for (const unit of unitsNamed(survey, question)) {
    const urgency = urgencyOf(survey, unit, most);
    if (urgency <= most) continue;
    chosen = unit.id;
    most = urgency;
  }
  return chosen;
}

/** What paying for the momentum would cost a unit, a card at a time. */
export function priceOfCard(survey: Survey, unit: Unit): number {
  if (survey.content.settings.momentumPaidBy === 'commander') return TACTICS.commandCard;
  return survey.sketch(unit).rating.cheapest + TACTICS.sparingCards;
}

/** What a unit gains by going next and not later. */
export function worthOfMomentum(survey: Survey, unit: Unit): number {
  const plain = bestGain(survey, unit);
  const boosted = survey.content.settings.momentumHits > 0 ? bestGain(survey, unit, plain, true) : plain;
  const share = survey.sketch(unit).rating.range > 0 ? 1 : TACTICS.impetus;
  return share * (boosted - plain) + TACTICS.tempo * plain;
}

/** A10, A29: what a unit would pay for the least offer that it could make. */
export function cardsDue({ content }: Survey, question: PickOne, rival: Unit, unit: Unit): number {
  const offer = question.key === 'seize' ? Number(question.about!.least) : momentumCost(content, rival, unit);
  return Math.max(0, offer - terrainCards(content, unit));
}

function highestStake(survey: Survey, units: readonly Unit[]): number {
  let highest = 0;
  for (const unit of units) highest = Math.max(highest, survey.sketch(unit).stake);
  return highest;
}

export function nameForMomentum(survey: Survey, question: PickOne): string | null {
  const { momentumHits } = survey.content.settings;
  const rival = findUnit(survey.view.board, question.piece!)!;
  let ceiling: number | undefined;
  let chosen: string | null = null;
  let most = 0;
  for (const unit of unitsNamed(survey, question)) {
    const cards = cardsDue(survey, question, rival, unit);
    // With no hits to win, going next is never worth more than one card, nor than a share of the highest stake.
    if (cards > 1 + momentumHits) continue;
    const price = cards * priceOfCard(survey, unit);
    ceiling ??=
      momentumHits > 0 ? Infinity : TACTICS.tempo * highestStake(survey, survey.enemiesOf(unit.side));
    if (ceiling <= price) continue;
    const profit = worthOfMomentum(survey, unit) - price;
    if (profit <= most) continue;
    chosen = unit.id;
    most = profit;
  }
  return chosen;
}

export function offerCards(survey: Survey, { least, pass, piece }: PickNumber): number | null {
  const unit = findUnit(survey.view.board, piece!)!;
  const cards = least - terrainCards(survey.content, unit);
  return !pass || worthOfMomentum(survey, unit) > cards * priceOfCard(survey, unit) ? least : null;
}

function armiesAreClose(survey: Survey): boolean {
  for (const unit of survey.view.board.units) {
    const { march } = survey.sketch(unit).rating;
    for (const enemy of survey.enemiesOf(unit.side))
      if (distance(unit, enemy) - contactDistance(unit, enemy) <= march) return true;
  }
  return false;
}

/** The card that it keeps back for a bid: the most icons for the least worth in a hand. */
function biddingCard(survey: Survey, cards: readonly number[]): number {
  return best(
    cards,
    (card) => bidIcons(survey.content, [card]) - 2 * survey.tables.ratings.cardWorth(null, card),
  )!;
}

/** Each card goes where it adds most, the units that will fight hardest first. */
export function giveCards(survey: Survey, { things, targets }: Assign<number>): Assignment<number>[] {
  const { ratings } = survey.tables;
  const rated = things.map((card) => ({ card, score: ratings.cardWorth(null, card) }));
  const cards = bestFirst(rated).map(({ card }) => card);
  if (cards.length >= TACTICS.cardsBeforeBidding && survey.view.board.turn > 0 && armiesAreClose(survey)) {
    cards.splice(cards.indexOf(biddingCard(survey, cards)), 1);
  }
  const takers = targets.map(({ piece, room }) => {
    const unit = findUnit(survey.view.board, piece)!;
    const { worth } = survey.force(unit).rating;
    const fights = profileOf(survey.content, unit).range === 0 ? TACTICS.fighters : 0;
    return {
      unit,
      room,
      need:
        1 +
        fights +
        TACTICS.strongFirst * (worth[0] + worth[1] + worth[2]) -
        TACTICS.freshLast * unit.counts[0],
    };
  });
  const gifts: Assignment<number>[] = [];
  for (const thing of cards) {
    const taker = best(takers, ({ unit, room, need }) =>
      room > 0 ? need + ratings.cardWorth(unit, thing) : -Infinity,
    );
    if (!taker || taker.room <= 0) break;
    taker.room--;
    taker.need -= TACTICS.freshLast;
    gifts.push({ thing, piece: taker.unit.id });
  }
  return gifts;
}

/** Bids one card when the first blow of the turn, struck or suffered, is worth it. */
export function bidCards(survey: Survey, cards: readonly number[]): number[] {
  const card = best(cards, (some) => bidIcons(survey.content, [some]));
  if (card === undefined || bidIcons(survey.content, [card]) === 0) return [];
  const price = survey.tables.ratings.cardWorth(null, card) / TACTICS.firstBlow;
  for (const target of survey.view.board.units) {
    if (survey.sketch(target).stake <= price) continue;
    for (const unit of survey.enemiesOf(target.side))
      if (bestGainOn(survey, survey.sketch(unit), target, price) > price) return [card];
  }
  return [];
}
