import { totalAt } from '../../../content/abilities.ts';
import type { MoveAnswer } from '../../../engine/questions.ts';
import type { Refusal } from '../../../engine/refusal.ts';
import { inches } from '../../../field/length.ts';
import { outflanks } from '../attacks.ts';
import { partyOf } from '../conditions.ts';
import { GREEN, profileOf, type Content } from '../pack/content.ts';
import { objectOf, type Deed } from '../deeds.ts';
import { discard } from '../discards.ts';
import { handOf } from '../hands.ts';
import { ownCards } from '../holdings.ts';
import { colouredCards, findUnit, type Umpire, type Unit, type View } from '../state.ts';
import { FACT } from '../vocabulary.ts';
import { EFFECTS } from './card-effects.ts';
import { HOSTILE, isHostile, isStratagemPoint, STRATAGEM_POINTS, type StratagemPoint } from './points.ts';
import { reachRefusal } from './reach.ts';

export const PLAY = 'play';

/** A stratagem that a unit can pay for: with the coloured card that bears it or, if `card` is null, with its attack. */
export interface Stratagem {
  ability: string;
  card: number | null;
}

function stratagemsOn(content: Content, slot: number, card: number | null): string[] {
  const { modifiers } = card === null ? profileOf(content, { slot }) : content.cards[card]!;
  return modifiers.filter(({ at }) => isStratagemPoint(at)).map(({ ability }) => ability);
}

/** A28: each stratagem once, from the gold card if it can be. */
export function stratagemsOf(content: Content, unit: Unit, cards: readonly number[]): Stratagem[] {
  const sources = [null, ...(colouredCards(unit) > 1 ? cards : [])];
  const all = sources.flatMap((card) =>
    stratagemsOn(content, unit.slot, card).map((ability) => ({ ability, card })),
  );
  return all.filter(({ ability }, index) => all.findIndex((other) => other.ability === ability) === index);
}

export type Amounts = { point: StratagemPoint; count: number }[];

/** What a stratagem would do to a target: those of its effects whose conditions hold. */
export function amountsOf(
  content: Content,
  unit: Unit,
  cards: readonly number[],
  { ability, card }: Stratagem,
  target: Unit,
): Amounts {
  const enemy = target.side === unit.side ? null : target;
  const moment = enemy && outflanks(content, unit, enemy) ? FACT.onFlank : 0;
  const { facts } = partyOf(content, unit, handOf(content, unit, cards), enemy, moment);
  const { modifiers } = card === null ? profileOf(content, unit) : content.cards[card]!;
  const own = modifiers.filter((modifier) => modifier.ability === ability);
  return STRATAGEM_POINTS.map((point) => ({ point, count: totalAt(own, point, facts) })).filter(
    ({ count }) => count > 0,
  );
}

function chosen(content: Content, { hands }: Pick<View, 'hands'>, unit: Unit, answer: MoveAnswer): Stratagem {
  const ability = objectOf(answer);
  return stratagemsOf(content, unit, hands[unit.slot]!).find((some) => some.ability === ability)!;
}

function refusal(content: Content, view: View, unit: Unit, answer: MoveAnswer): Refusal | null {
  const stratagem = chosen(content, view, unit, answer);
  const hostile = isHostile(content.pack.abilities[stratagem.ability]!);
  const target = answer.target === unit.id ? unit : findUnit(view.board, answer.target);
  if (!target || hostile !== (target.side !== unit.side))
    return { reason: hostile ? 'notAnEnemy' : 'notAFriend', rule: 'A28' };
  const far = reachRefusal(content, unit, target, inches(content.settings.stratagemRange), 'A28');
  if (far) return far;
  const amounts = amountsOf(content, unit, view.hands[unit.slot]!, stratagem, target);
  return amounts.length > 0 ? null : { reason: 'stratagemIdle', rule: 'A28' };
}

function perform(umpire: Umpire, unit: Unit, answer: MoveAnswer): void {
  const { content, state } = umpire;
  const active = state.board.active!;
  const stratagem = chosen(content, state, unit, answer);
  const { ability, card } = stratagem;
  const target = findUnit(state.board, answer.target)!;
  const amounts = amountsOf(content, unit, state.hands[unit.slot]!, stratagem, target);
  active.played = true;
  umpire.reveal({ type: 'plays', unit: unit.id, target: target.id, ability, card });
  if (card === null) active.attacked = true;
  else discard(umpire, unit, [card], 'played', card);
  const friend = target.side === unit.side ? target : unit;
  const named = content.pack.abilities[ability]!.card;
  for (const { point, count } of amounts)
    EFFECTS[point](umpire, HOSTILE.includes(point) ? target : friend, count, named);
}

/** A28: one stratagem an activation, before the unit's attack. */
export const stratagems: Deed = {
  verb: PLAY,
  open(content, board, unit) {
    if (!content.settings.stratagems || board.active!.played || board.active!.attacked) return false;
    const anyOwn = stratagemsOf(content, unit, ownCards(content, board, unit)).length > 0;
    const inDeck = (card: number): boolean => stratagemsOn(content, unit.slot, card).length > 0;
    return anyOwn || (unit.given > 0 && unit.counts[GREEN] > 0 && content.deck.some(inDeck));
  },
  actions: (content, _board, unit, cards) =>
    stratagemsOf(content, unit, cards).map(({ ability }) => `${PLAY}:${ability}`),
  refusal,
  perform,
};
