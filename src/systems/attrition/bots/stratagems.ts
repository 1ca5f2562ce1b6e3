import { best } from '../../../bots/best.ts';
import type { Candidate } from '../../../bots/foresight.ts';
import type { Desk } from '../../../engine/player.ts';
import { sum } from '../../../dice/chance.ts';
import type { PickOne } from '../../../engine/questions.ts';
import { SHADES, type Shade } from '../pack/content.ts';
import { cardsOfShade, commandCardsIn } from '../hands.ts';
import { without } from '../holdings.ts';
import { HOSTILE, type StratagemPoint } from '../options/points.ts';
import { amountsOf, PLAY, stratagemsOf, type Stratagem } from '../options/stratagems.ts';
import { COLOURS } from '../pack/schema.ts';
import { colouredCards, findUnit, type Attrition, type Unit } from '../state.ts';
import { keepingWorth, leastMissed, worthOfChange } from './hands.ts';
import { bestGain } from './prospects.ts';
import type { Survey } from './survey.ts';
import { TACTICS } from './tactics.ts';

/** The colour of which a card drawn at random is worth the most. */
function dearestShade(survey: Survey, unit: Unit, cards: readonly number[], shades = SHADES): Shade {
  return best(shades, (shade) => {
    const held = cardsOfShade(survey.content, cards, shade);
    return held.length === 0 ? -1 : sum(held.map((card) => keepingWorth(survey, unit, card))) / held.length;
  })!;
}

export function colourToStrike(survey: Survey, { piece, options }: PickOne): string {
  const unit = findUnit(survey.view.board, piece!)!;
  const shades = SHADES.filter((shade) => options.includes(COLOURS[shade]));
  return COLOURS[dearestShade(survey, unit, survey.cardsOf(unit), shades)];
}

/** A hand after one card's worth of an effect. A draw is taken to give the first card that it could. */
function afterOne(
  survey: Survey,
  unit: Unit,
  cards: number[],
  point: StratagemPoint,
  named: number,
): number[] {
  const { content, tables } = survey;
  const less = (shade: Shade): number[] => without(cards, cardsOfShade(content, cards, shade).slice(0, 1));
  const full = cards.length >= content.settings.handLimit;
  switch (point) {
    case 'revealCards':
      return cards;
    case 'freezeCards':
      return cards.length > 1 ? less(dearestShade(survey, unit, cards)) : cards;
    case 'removeCards':
      return cards.length > 1
        ? less(Math.min(...cards.map((card) => content.cards[card]!.shade)) as Shade)
        : cards;
    case 'transformEnemy':
      return [...less(dearestShade(survey, unit, cards)), named];
    case 'transformFriend':
      return [...without(cards, [leastMissed(survey, unit, cards)]), named];
    case 'addCards':
      return full ? cards : [...cards, named];
    case 'drawCards': {
      const room = commandCardsIn(content, cards) < content.settings.commandLimit && content.deck.length > 0;
      return full || !room ? cards : [...cards, tables.middlingCommand];
    }
  }
}

function worthOfPlaying(survey: Survey, unit: Unit, stratagem: Stratagem, target: Unit): number {
  const { content, view } = survey;
  const { ability, card } = stratagem;
  const held = view.hands[unit.slot]!;
  const named = content.pack.abilities[ability]!.card!;
  const hands = new Map([[target, [...survey.cardsOf(target)]]]);
  hands.set(unit, without(held, card === null ? [] : [card]));
  let worth = card === null ? -bestGain(survey, unit) : 0;
  let lasting = false;
  for (const { point, count } of amountsOf(content, unit, held, stratagem, target)) {
    const subject = HOSTILE.includes(point) || target.side === unit.side ? target : unit;
    for (let done = 0; done < count; done++)
      hands.set(subject, afterOne(survey, subject, hands.get(subject)!, point, named));
    if (point === 'revealCards')
      worth += TACTICS.secret * Math.min(count, colouredCards(target) - view.hands[target.slot]!.length);
    else if (point !== 'freezeCards' && subject === target) lasting = true;
  }
  for (const [subject, cards] of hands) {
    const change = worthOfChange(survey, subject, cards, lasting || subject === unit);
    worth += subject.side === unit.side ? change : -change;
  }
  return worth;
}

/** A28: each stratagem that the active unit could play where it stands, on each unit that it could be played on. */
export function stratagemOrders(survey: Survey, desk: Desk<Attrition>, unit: Unit): Candidate[] {
  const { content, view } = survey;
  return stratagemsOf(content, unit, view.hands[unit.slot]!).flatMap((stratagem) =>
    view.board.units.flatMap((target) => {
      const answer = { legs: [], action: `${PLAY}:${stratagem.ability}`, target: target.id };
      if (desk.check(answer)) return [];
      return { answer, score: worthOfPlaying(survey, unit, stratagem, target) - TACTICS.stratagem };
    }),
  );
}
