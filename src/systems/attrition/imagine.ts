import { takeOne, type Random } from '../../dice/random.ts';
import { copy } from '../../engine/position.ts';
import { GREEN, inOrder, seatOf, SHADES, type Content, type Shade } from './pack/content.ts';
import { cardsOfShade, commandCardsIn } from './hands.ts';
import { frozenCards, ownCards, without } from './holdings.ts';
import type { Commander, State, Unit, View } from './state.ts';

function take(random: Random, cards: number[], count: number): number[] {
  const taken: number[] = [];
  while (taken.length < count) taken.push(takeOne(random, cards));
  return taken;
}

/** The cards of one colour, command cards aside, that could be among those that a side has not seen. */
function unseenOwn(content: Content, view: View, unit: Unit, shade: Shade): number[] {
  return cardsOfShade(content, without(ownCards(content, view.board, unit), view.hands[unit.slot]!), shade);
}

function unseenCount(content: Content, view: View, unit: Unit, shade: Shade): number {
  return unit.counts[shade] - cardsOfShade(content, view.hands[unit.slot]!, shade).length;
}

/** The fewest and the most command cards that could be among a unit's unseen greens. */
function hiddenCommands(content: Content, view: View, unit: Unit): [number, number] {
  const greens = unseenCount(content, view, unit, GREEN);
  if (greens === 0) return [0, 0];
  const known = commandCardsIn(content, view.hands[unit.slot]!);
  if (unit.side === view.side) return [view.commands[unit.slot]! - known, view.commands[unit.slot]! - known];
  const frozen = commandCardsIn(content, frozenCards(view.board, unit));
  const most = Math.min(unit.given, content.settings.commandLimit) - known - frozen;
  return [Math.max(0, greens - unseenOwn(content, view, unit, GREEN).length), Math.min(greens, most)];
}

function imagineHand(content: Content, view: View, unit: Unit, commands: number[], random: Random): number[] {
  const cards = [...view.hands[unit.slot]!, ...commands];
  for (const shade of SHADES) {
    const count = unseenCount(content, view, unit, shade) - (shade === GREEN ? commands.length : 0);
    if (count > 0) cards.push(...take(random, unseenOwn(content, view, unit, shade), count));
  }
  return inOrder(cards);
}

/** The cards that are known to be in a side's units, or frozen out of them. */
function placedCards(content: Content, view: View, side: string): number[] {
  return content.profiles.flatMap((profile) =>
    profile.side === side ? [...view.hands[profile.slot]!, ...frozenCards(view.board, profile)] : [],
  );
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
  const unseen = without(content.deck, [...hand, ...discards, ...placedCards(content, view, side)]);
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

/** Deals, at each call, cards that an enemy unit could hold. */
export function dealerFor(content: Content, view: View, unit: Unit): (random: Random) => number[] {
  const [fewest, most] = hiddenCommands(content, view, unit);
  const { shown, spent } = view.board.commanders[seatOf(content, unit.side)];
  const unseen = without(content.deck, [...shown, ...spent, ...placedCards(content, view, unit.side)]);
  return (random) => {
    const count = fewest + random.below(Math.min(most, unseen.length) - fewest + 1);
    return imagineHand(content, view, unit, take(random, unseen.slice(), count), random);
  };
}

/** A whole state that could lie behind a view. */
export function imagine(content: Content, view: View, random: Random): State {
  const hands = content.profiles.map((): number[] => []);
  const first = imagineSide(content, view, content.sides[0], hands, random);
  const second = imagineSide(content, view, content.sides[1], hands, random);
  return { board: copy(view.board), hands, commanders: [first, second] };
}
