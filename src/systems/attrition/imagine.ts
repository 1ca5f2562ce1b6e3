import { takeOne, type Random } from '../../dice/random.ts';
import { copy } from '../../engine/position.ts';
import { GREEN, inOrder, profileOf, seatOf, SHADES, type Content } from './content.ts';
import { without } from './discards.ts';
import { cardsOfShade } from './hands.ts';
import type { Commander, State, Unit, View } from './state.ts';
import { seenBy } from './view.ts';

function take(random: Random, cards: number[], count: number): number[] {
  return Array.from({ length: count }, () => takeOne(random, cards));
}

/** The fewest and the most command cards that could be among a unit's unseen greens. */
function hiddenCommands(content: Content, view: View, unit: Unit): [number, number] {
  if (seenBy(content, unit, view.side) & (1 << GREEN)) return [0, 0];
  if (unit.side === view.side) return [view.commands[unit.slot]!, view.commands[unit.slot]!];
  const own = cardsOfShade(content, profileOf(content, unit).cards, GREEN).length;
  const greens = unit.counts[GREEN];
  return [Math.max(0, greens - own), Math.min(greens, unit.given, content.settings.commandLimit)];
}

function imagineHand(content: Content, view: View, unit: Unit, commands: number[], random: Random): number[] {
  const seen = seenBy(content, unit, view.side);
  const cards = [...view.hands[unit.slot]!, ...commands];
  for (const shade of SHADES) {
    if (seen & (1 << shade)) continue;
    const count = unit.counts[shade] - (shade === GREEN ? commands.length : 0);
    cards.push(...take(random, cardsOfShade(content, profileOf(content, unit).cards, shade), count));
  }
  return inOrder(cards);
}

/** Deals one side's unseen command cards among its hand, its deck, its units and its discards. */
function imagineSide(
  content: Content,
  view: View,
  side: string,
  hands: number[][],
  random: Random,
): Commander {
  const seen = view.board.commanders[seatOf(content, side)];
  const units = view.board.units.filter((unit) => unit.side === side);
  const hand = [...(side === view.side ? view.hand : seen.shown)];
  const discards = [...(side === view.side ? view.discards : seen.spent)];
  const inUnits = units.flatMap(({ slot }) =>
    view.hands[slot]!.filter((card) => content.cards[card]!.command),
  );
  const unseen = without(content.deck, [...hand, ...discards, ...inUnits]);
  hand.push(...take(random, unseen, seen.hand - hand.length));
  const deck = take(random, unseen, seen.deck);

  const bounds = units.map((unit) => hiddenCommands(content, view, unit));
  let spare = unseen.length - bounds.reduce((needed, [fewest]) => needed + fewest, 0);
  for (const [index, unit] of units.entries()) {
    const [fewest, most] = bounds[index]!;
    const more = random.below(Math.min(most - fewest, spare) + 1);
    spare -= more;
    hands[unit.slot] = imagineHand(content, view, unit, take(random, unseen, fewest + more), random);
  }
  return { hand: inOrder(hand), deck: inOrder(deck), discards: inOrder([...discards, ...unseen]) };
}

/** The cards that an enemy unit could hold. */
export function imagineEnemy(content: Content, view: View, unit: Unit, random: Random): number[] {
  const [fewest, most] = hiddenCommands(content, view, unit);
  const { shown, spent } = view.board.commanders[seatOf(content, unit.side)];
  const units = view.board.units.filter(({ side }) => side === unit.side);
  const unseen = without(content.deck, [
    ...shown,
    ...spent,
    ...units.flatMap(({ slot }) => view.hands[slot]!),
  ]);
  const count = fewest + random.below(Math.min(most, unseen.length) - fewest + 1);
  return imagineHand(content, view, unit, take(random, unseen, count), random);
}

/** A whole state that could lie behind a view. */
export function imagine(content: Content, view: View, random: Random): State {
  const hands = content.profiles.map((): number[] => []);
  const first = imagineSide(content, view, content.sides[0], hands, random);
  const second = imagineSide(content, view, content.sides[1], hands, random);
  return { board: copy(view.board), hands, commanders: [first, second] };
}
