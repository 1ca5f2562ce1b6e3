import type { PickOne, PickSeveral } from '../../../engine/questions.ts';
import { shownCards, without } from '../holdings.ts';
import { committedHand } from '../options/commitment.ts';
import { findUnit, type Unit } from '../state.ts';
import { coverage, forecast } from './forecast.ts';
import { forceHolding, keepingWorth } from './hands.ts';
import type { Survey } from './survey.ts';
import { TACTICS } from './tactics.ts';

/** What the declared attack is worth to one of its units, if that unit spends some cards and keeps others back. */
function outcomeFor(
  survey: Survey,
  own: Unit,
  spent: readonly number[],
  keptBack: readonly number[],
): number {
  const { content, view } = survey;
  const { attack, momentum } = view.board.active!;
  const { kind, units, sure } = attack!;
  const forces = units.map((id, place) => {
    const unit = findUnit(view.board, id)!;
    if (unit !== own) {
      const hand = committedHand(content, unit, survey.cardsOf(unit), kind, sure[place]!);
      return { ...survey.force(unit), hand };
    }
    const cards = without(survey.cardsOf(unit), spent);
    const hits = spent.reduce((total, card) => total + content.cards[card]![kind], sure[place]!);
    return {
      ...forceHolding(survey, unit, cards),
      hand: committedHand(content, unit, cards, kind, hits, keptBack),
    };
  });
  const sides = [survey.tables, content, kind, forces.slice(0, -1), forces.at(-1)!] as const;
  const gain = forecast(...sides, momentum) / coverage(...sides);
  return own.id === units.at(-1) ? -gain : gain;
}

/** A26: the card whose sure hits gain the most over what it is worth, if any does. */
export function cardForSureHits(survey: Survey, { piece, options }: PickOne<number>): number | null {
  const unit = findUnit(survey.view.board, piece!)!;
  let [chosen, most] = [null as number | null, outcomeFor(survey, unit, [], [])];
  for (const card of new Set(options)) {
    const value =
      outcomeFor(survey, unit, [card], []) - TACTICS.sureHitPrice * keepingWorth(survey, unit, card);
    if (value > most) [chosen, most] = [card, value];
  }
  return chosen;
}

/** A27: it hides a command card that the enemy has not seen, when the roll can do without it. */
export function cardsToKeepBack(survey: Survey, { piece, options }: PickSeveral<number>): number[] {
  const { content, view } = survey;
  const unit = findUnit(view.board, piece!)!;
  const secrets = without(options, shownCards(view.board, unit)).filter(
    (card) => content.cards[card]!.command,
  );
  const kept: number[] = [];
  if (secrets.length === 0) return kept;
  const least = outcomeFor(survey, unit, [], []) - TACTICS.secret;
  for (const card of secrets) if (outcomeFor(survey, unit, [], [...kept, card]) > least) kept.push(card);
  return kept;
}
