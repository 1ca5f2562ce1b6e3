import { applies, totalAt, type Facts, type Modifier } from '../../content/abilities.ts';
import { profileOf, seatOf, type Content, type Shade, type Triple } from './pack/content.ts';
import type { Umpire, Unit } from './state.ts';
import type { AbilityPoint } from './vocabulary.ts';

/** What a unit's cards add up to, by colour. */
export interface Hand {
  shoot: Triple;
  melee: Triple;
  morale: Triple;
  modifiers: readonly Modifier<AbilityPoint>[];
  /** The conditions that any of its abilities asks about. */
  asksAbout: Facts;
  /** A26, A27: for the roll at hand, its sure hits and, if not all, the cards that it shows. */
  commitment: { sure: number; shown: number[] | null } | null;
}

export function areSame(cards: readonly number[], others: readonly number[]): boolean {
  if (cards.length !== others.length) return false;
  for (let index = 0; index < cards.length; index++) if (cards[index] !== others[index]) return false;
  return true;
}

/** A4: an ability goes when its card goes. One that is held twice counts once, or for each card. */
export function handOf(content: Content, unit: { slot: number }, numbers: readonly number[]): Hand {
  const shoot: Triple = [0, 0, 0];
  const melee: Triple = [0, 0, 0];
  const morale: Triple = [0, 0, 0];
  let { modifiers } = profileOf(content, unit);
  for (let index = 0; index < numbers.length; index++) {
    const number = numbers[index]!;
    const card = content.cards[number]!;
    shoot[card.shade] += card.shoot;
    melee[card.shade] += card.melee;
    morale[card.shade] += card.morale;
    if (card.modifiers.length === 0) continue;
    modifiers =
      content.settings.repeatedAbilities === 'once'
        ? withAbilities(modifiers, card.modifiers)
        : modifiers.concat(card.modifiers);
  }
  let asksAbout = 0;
  for (let index = 0; index < modifiers.length; index++) {
    const { needs } = modifiers[index]!;
    asksAbout |= needs;
  }
  return { shoot, melee, morale, modifiers, asksAbout, commitment: null };
}

function withAbilities<Item extends Modifier>(held: readonly Item[], more: readonly Item[]): readonly Item[] {
  if (held.length === 0) return more;
  let all = held;
  for (const modifier of more) if (!hasAbility(held, modifier.ability)) all = [...all, modifier];
  return all;
}

function hasAbility(modifiers: readonly Modifier[], id: string): boolean {
  for (let index = 0; index < modifiers.length; index++) {
    const { ability } = modifiers[index]!;
    if (ability === id) return true;
  }
  return false;
}

export function handInPlay({ content, state }: Umpire, unit: Unit): Hand {
  return handOf(content, unit, state.hands[unit.slot]!);
}

export function cardsOfShade(content: Content, cards: readonly number[], shade: Shade): number[] {
  return cards.filter((number) => content.cards[number]!.shade === shade);
}

export function countsOf(content: Content, cards: readonly number[]): Triple {
  const counts: Triple = [0, 0, 0];
  for (let index = 0; index < cards.length; index++) {
    const number = cards[index]!;
    counts[content.cards[number]!.shade]++;
  }
  return counts;
}

export function commandCardsIn(content: Content, cards: readonly number[]): number {
  let count = 0;
  for (let index = 0; index < cards.length; index++) {
    const number = cards[index]!;
    if (content.cards[number]!.command) count++;
  }
  return count;
}

/** A unit with its hand, and the conditions that hold for it just now. */
export interface Party {
  unit: Unit;
  hand: Hand;
  facts: Facts;
}

export function bonusAt({ hand, facts }: Party, point: AbilityPoint): number {
  return totalAt(hand.modifiers, point, facts);
}

/** Tells which abilities change a number, and returns the change. One that is not on the gold card is a secret until then. */
export function useAbilities(umpire: Umpire, party: Party, point: AbilityPoint): number {
  if (umpire.heard) {
    const { unit, hand, facts } = party;
    for (const modifier of hand.modifiers) {
      if (!applies(modifier, point, facts)) continue;
      const event = {
        type: 'ability',
        unit: unit.id,
        ability: modifier.ability,
        point,
        add: modifier.add,
      } as const;
      if (profileOf(umpire.content, unit).modifiers.includes(modifier)) umpire.tell(event);
      else umpire.reveal(event);
    }
  }
  return bonusAt(party, point);
}

export const ALL_SEEN = 0b111;

/** A6: its player looks at a unit's hand when it activates or must give up cards. */
export function look(umpire: Umpire, unit: Unit): void {
  const seat = seatOf(umpire.content, unit.side);
  if (unit.seen[seat] === ALL_SEEN) return;
  unit.seen[seat] = ALL_SEEN;
  umpire.reveal({ type: 'looks', unit: unit.id, cards: umpire.state.hands[unit.slot]! }, unit.side);
}
