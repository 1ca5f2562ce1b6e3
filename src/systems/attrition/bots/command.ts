import type { Assign, Assignment, PickNumber, PickOne } from '../../../engine/questions.ts';
import { distance } from '../../../field/point.ts';
import { profileOf } from '../pack/content.ts';
import { bidIcons } from '../initiative.ts';
import { momentumCost } from '../momentum.ts';
import { terrainCards } from '../options/terrain.ts';
import { findUnit, type Unit } from '../state.ts';
import { contactDistance } from './estimate.ts';
import { bestGain, bestGainOn } from './prospects.ts';
import type { Survey } from './survey.ts';
import { TACTICS } from './tactics.ts';

export function best<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  let chosen = items[0] as Item;
  let highest = -Infinity;
  for (const item of items) {
    const value = score(item);
    if (value > highest) [chosen, highest] = [item, value];
  }
  return chosen;
}

export function unitsNamed(survey: Survey, { options }: PickOne): Unit[] {
  return options.map((id) => findUnit(survey.view.board, id as string)!);
}

/** What a unit has to gain. With nothing at stake the hindmost goes first, so as to see what the enemy does. */
export function urgencyOf(survey: Survey, unit: Unit): number {
  let nearest = Infinity;
  for (const enemy of survey.view.board.units)
    if (enemy.side !== unit.side) nearest = Math.min(nearest, distance(unit, enemy));
  // A31: a mage that goes early can move its spells to the friends that have yet to fight.
  const lends = profileOf(survey.content, unit).gold.spells?.length ? TACTICS.mageFirst : 0;
  return bestGain(survey, unit) + lends + (TACTICS.hindmost * nearest) / survey.content.field.width;
}

export function chooseUnit(survey: Survey, question: PickOne): string {
  return best(unitsNamed(survey, question), (unit) => urgencyOf(survey, unit)).id;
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
  return boosted - plain + TACTICS.tempo * plain;
}

/** A10, A29: what a unit would pay for the least offer that it could make. */
export function cardsDue({ content, view }: Survey, question: PickOne, unit: Unit): number {
  const rival = findUnit(view.board, question.piece!)!;
  const offer = question.key === 'seize' ? Number(question.about!.least) : momentumCost(content, rival, unit);
  return Math.max(0, offer - terrainCards(content, unit));
}

export function nameForMomentum(survey: Survey, question: PickOne): string | null {
  const { content, view } = survey;
  const cards = (unit: Unit): number => cardsDue(survey, question, unit);
  // With no hits to win, going next is never worth more than one card.
  const affordable = unitsNamed(survey, question).filter(
    (unit) => cards(unit) <= 1 + content.settings.momentumHits,
  );
  let highestStake = 0;
  for (const enemy of view.board.units) {
    if (enemy.side !== question.side) highestStake = Math.max(highestStake, survey.sketch(enemy).stake);
  }
  let [chosen, most] = [null as string | null, 0];
  for (const unit of affordable) {
    const price = cards(unit) * priceOfCard(survey, unit);
    if (content.settings.momentumHits === 0 && TACTICS.tempo * highestStake <= price) continue;
    const profit = worthOfMomentum(survey, unit) - price;
    if (profit > most) [chosen, most] = [unit.id, profit];
  }
  return chosen;
}

export function offerCards(survey: Survey, { least, pass, piece }: PickNumber): number | null {
  const unit = findUnit(survey.view.board, piece!)!;
  const cards = least - terrainCards(survey.content, unit);
  return !pass || worthOfMomentum(survey, unit) > cards * priceOfCard(survey, unit) ? least : null;
}

function armiesAreClose(survey: Survey): boolean {
  const { units } = survey.view.board;
  return units.some((unit) =>
    units.some(
      (other) =>
        other.side !== unit.side &&
        distance(unit, other) - contactDistance(unit, other) <= survey.sketch(unit).rating.march,
    ),
  );
}

/** The card that it keeps back for a bid: the most icons for the least worth in a hand. */
function biddingCard(survey: Survey, cards: readonly number[]): number {
  return best(
    cards,
    (card) => bidIcons(survey.content, [card]) - 2 * survey.tables.ratings.cardWorth(null, card),
  );
}

/** Each card goes where it adds most, the units that will fight hardest first. */
export function giveCards(survey: Survey, { things, targets }: Assign<number>): Assignment<number>[] {
  const cards = things.toSorted(
    (a, b) => survey.tables.ratings.cardWorth(null, b) - survey.tables.ratings.cardWorth(null, a),
  );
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
    const open = takers.filter(({ room }) => room > 0);
    if (open.length === 0) break;
    const taker = best(open, ({ unit, need }) => need + survey.tables.ratings.cardWorth(unit, thing));
    taker.room--;
    taker.need -= TACTICS.freshLast;
    gifts.push({ thing, piece: taker.unit.id });
  }
  return gifts;
}

/** Bids one card when the first blow of the turn, struck or suffered, is worth it. */
export function bidCards(survey: Survey, cards: readonly number[]): number[] {
  const { units } = survey.view.board;
  const [card] = cards.length > 0 ? [best(cards, (some) => bidIcons(survey.content, [some]))] : [];
  if (card === undefined || bidIcons(survey.content, [card]) === 0) return [];
  const price = survey.tables.ratings.cardWorth(null, card) / TACTICS.firstBlow;
  const worthIt = (unit: Unit): boolean =>
    units.some(
      (enemy) =>
        enemy.side !== unit.side &&
        survey.sketch(enemy).stake > price &&
        bestGainOn(survey, unit, enemy, price) > price,
    );
  return units.some(worthIt) ? [card] : [];
}
