import { best } from '../../../bots/best.ts';
import { sum } from '../../../dice/chance.ts';
import { bonusAt } from '../hands.ts';
import { colouredCards, type Unit } from '../state.ts';
import { featDice, featParty, featPrice, RISK, SPEND } from '../versions/feats.ts';
import type { Barrier } from '../versions/obstacles.ts';
import type { Survey } from './survey.ts';

/** What is lost with the rest of an activation, in the currency of `TACTICS`: more for the bearer of the prize. */
const DELAY = { usual: 3, bearing: 9 };

function chanceWith(survey: Survey, unit: Unit, barrier: Barrier, card: number): number {
  const party = featParty(survey.content, unit, survey.force(unit).hand, barrier);
  const { fewest, chances } = survey.tables.hits(featDice(survey.content, party, card), 0);
  const need = barrier.hits - bonusAt(party, 'featHits');
  return sum([...chances.subarray(Math.max(0, need - fewest))]);
}

function costOfRisking(survey: Survey, unit: Unit, barrier: Barrier, card: number): number {
  const delay = survey.view.board.prize?.bearer === unit.id ? DELAY.bearing : DELAY.usual;
  // After a failure it must try again.
  const failures = 1 / Math.max(0.05, chanceWith(survey, unit, barrier, card)) - 1;
  return failures * (delay + survey.tables.ratings.cardWorth(unit, card));
}

export function cardToRisk(survey: Survey, unit: Unit, barrier: Barrier, cards: readonly number[]): number {
  return best(cards, (card) => -costOfRisking(survey, unit, barrier, card))!;
}

/** A32: the cheaper of risking a card and spending some, and what it costs. */
export function wayOver(survey: Survey, unit: Unit, barrier: Barrier): { action: string; cost: number } {
  const spare = colouredCards(unit) - 1;
  if (spare === 0) return { action: RISK, cost: Infinity };
  const { hand, rating } = survey.force(unit);
  const price = featPrice(survey.content, featParty(survey.content, unit, hand, barrier), barrier);
  // Its last cards are dear, since its speed and its nerve go with them.
  const spending = price > spare ? Infinity : price * rating.cheapest * (1 + price / spare);
  const risking = Math.min(...survey.cardsOf(unit).map((card) => costOfRisking(survey, unit, barrier, card)));
  return spending < risking ? { action: SPEND, cost: spending } : { action: RISK, cost: risking };
}
