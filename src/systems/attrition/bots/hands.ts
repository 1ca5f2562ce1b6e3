import { best } from '../../../bots/best.ts';
import { distance } from '../../../field/point.ts';
import { supposeHand } from '../options/suppose.ts';
import { findUnit, type Unit } from '../state.ts';
import { contactDistance } from './contact.ts';
import { estimate, FRONTAL } from './estimate.ts';
import type { Force } from './force.ts';
import { Survey } from './survey.ts';
import { TACTICS } from './tactics.ts';

/** What a unit loses by parting with a card. Red and blue cards outlast green ones, and so count for more. */
export function keepingWorth(survey: Survey, unit: Unit | null, card: number): number {
  return (
    survey.tables.ratings.cardWorth(unit, card) + TACTICS.stayingPower * survey.content.cards[card]!.shade
  );
}

export function leastMissed(survey: Survey, unit: Unit | null, cards: readonly number[]): number {
  return best(cards, (card) => -keepingWorth(survey, unit, card))!;
}

/** A unit sized up as if it held these cards. */
export function forceHolding({ content, view }: Survey, unit: Unit, cards: readonly number[]): Force {
  const supposed = supposeHand(content, view, unit.slot, cards);
  return new Survey(content, supposed).force(findUnit(supposed.board, unit.id)!);
}

/** The most that one unit could gain by attacking another when it next activates. */
function threat(survey: Survey, from: Force, to: Force): number {
  const { march, range } = from.rating;
  const apart = distance(from.unit, to.unit) - contactDistance(from.unit, to.unit);
  const melee = apart <= march ? estimate(survey, 'melee', from, to, FRONTAL) : 0;
  const shot = range > 0 && apart <= march + range ? estimate(survey, 'shoot', from, to, FRONTAL) : 0;
  return Math.max(0, melee, shot) * (from.unit.status === 'ready' ? 1 : TACTICS.laterAttack);
}

/** How a hand would serve a unit in the fighting at hand: its best attack, less the worst that it faces. */
function prowess(survey: Survey, force: Force): number {
  let [offence, danger] = [0, 0];
  for (const other of survey.view.board.units) {
    if (other.side === force.unit.side) continue;
    const enemy = survey.sketch(other);
    offence = Math.max(offence, threat(survey, force, enemy));
    danger = Math.max(danger, threat(survey, enemy, force));
  }
  return offence - TACTICS.fearReady * danger;
}

/** What it is worth to a unit's own side that it should hold these cards, for now or for good. */
export function worthOfChange(
  survey: Survey,
  unit: Unit,
  cards: readonly number[],
  lasting: boolean,
): number {
  const [before, after] = [survey.force(unit), forceHolding(survey, unit, cards)];
  if (lasting)
    return prowess(survey, after) - prowess(survey, before) + after.rating.total - before.rating.total;
  return prowess(survey, after) - prowess(survey, before);
}
