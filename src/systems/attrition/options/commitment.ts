import type { Content, AttackKind } from '../pack/content.ts';
import { handOf, type Hand } from '../hands.ts';
import { without } from '../holdings.ts';
import type { AbilityPoint } from '../vocabulary.ts';

const ROLL_POINTS: Readonly<Record<AttackKind, readonly AbilityPoint[]>> = {
  shoot: ['shootDice', 'shootNeed', 'shootHits'],
  melee: ['meleeDice', 'meleeNeed', 'meleeHits', 'flankPenalty'],
};

/** A27: the cards that could add something to a roll. The others are never shown. */
export function cardsThatCount(content: Content, cards: readonly number[], kind: AttackKind): number[] {
  return cards.filter((number) => {
    const card = content.cards[number]!;
    return card[kind] > 0 || card.modifiers.some(({ at }) => ROLL_POINTS[kind].includes(at));
  });
}

/** A26, A27: a hand as it goes into a roll. A card that is kept back adds nothing to the roll, and serves as ever after it. */
export function committedHand(
  content: Content,
  unit: { slot: number },
  cards: readonly number[],
  kind: AttackKind,
  sure: number,
  keptBack: readonly number[] = [],
): Hand {
  const whole = handOf(content, unit, cards);
  if (!content.settings.bluff) return { ...whole, commitment: { sure, shown: null } };
  const shown = without(cardsThatCount(content, cards, kind), keptBack);
  const used = handOf(content, unit, shown);
  const modifiers = [
    ...used.modifiers.filter(({ at }) => ROLL_POINTS[kind].includes(at)),
    ...whole.modifiers.filter(({ at }) => !ROLL_POINTS[kind].includes(at)),
  ];
  return { ...whole, [kind]: used[kind], modifiers, commitment: { sure, shown } };
}
