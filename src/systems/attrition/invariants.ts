import { commandCardsIn, countsOf } from './hands.ts';
import { frozenCards, ownCards, shownCards, without } from './holdings.ts';
import { standingRefusal } from './movement.ts';
import { inOrder, profileOf, type Content } from './pack/content.ts';
import { findUnit, idsOf, type State, type Unit } from './state.ts';
import { prizeFits } from './versions/prize.ts';

function same(a: readonly (number | string)[], b: readonly (number | string)[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index]);
}

function* unitFlaws(content: Content, state: State, unit: Unit): Generator<string> {
  const { id, side, start } = profileOf(content, unit);
  const own = ownCards(content, state.board, unit);
  const cards = state.hands[unit.slot]!;
  const commands = commandCardsIn(content, cards);
  if (unit.id !== id || unit.side !== side) yield `${unit.id} is in the place of ${id}.`;
  if (unit.width !== start.width || unit.depth !== start.depth) yield `${id} has the wrong base.`;
  if (cards.length === 0) yield `${id} is on the table with only its gold card.`;
  if (!same(countsOf(content, cards), unit.counts)) yield `${id} shows the wrong number of cards.`;
  if (without(cards, own).length !== commands) yield `${id} holds a card that is not its own.`;
  if (without(shownCards(state.board, unit), cards).length > 0)
    yield `${id} shows a card that it does not hold.`;
  if (commands > Math.min(unit.given, content.settings.commandLimit))
    yield `${id} holds too many command cards.`;
  const refusal = standingRefusal(content, state.board.units, unit, unit);
  if (refusal) yield `${id} cannot stand where it is (${refusal.reason}).`;
}

function* commanderFlaws(content: Content, state: State, seat: 0 | 1): Generator<string> {
  const side = content.sides[seat];
  const { hand, deck, discards } = state.commanders[seat];
  const seen = state.board.commanders[seat];
  const inUnits = content.profiles
    .flatMap((profile) =>
      profile.side === side ? [...state.hands[profile.slot]!, ...frozenCards(state.board, profile)] : [],
    )
    .filter((number) => content.cards[number]!.command);
  if (!same(inOrder([...hand, ...deck, ...discards, ...inUnits]), content.deck)) {
    yield `The command cards of ${side} do not add up to their deck.`;
  }
  if (seen.hand !== hand.length || seen.deck !== deck.length)
    yield `${side} shows the wrong number of cards.`;
  if (without(seen.shown, hand).length + without(seen.spent, discards).length > 0) {
    yield `A card that ${side} has shown is not where it was seen to go.`;
  }
}

/** Cards are conserved, the public counts are true, and every unit has room to stand. */
export function invariants(content: Content, state: State): string[] {
  const { board, hands } = state;
  const ids = content.profiles.map(({ id }) => id);
  if (hands.length !== ids.length || !same([...idsOf(board.units), ...board.lost].sort(), ids.sort())) {
    return ['The units on the table and those lost do not add up to the armies.'];
  }
  if (board.units.some(({ slot }) => slot >= ids.length)) return ['A unit has no place in the scenario.'];
  const { own = hands, shown = hands, frozen = [], loans = [] } = board;
  const slots = [...frozen, ...loans].map(({ slot }) => slot).concat(loans.map(({ mage }) => mage));
  if (own.length !== ids.length || shown.length !== ids.length || slots.some((slot) => slot >= ids.length))
    return ['Some cards belong to no unit.'];
  const aside = [...frozen, ...loans].map(({ card }) => card);
  const unknown = [hands, own, shown, aside].flat(2).find((number) => !(number in content.cards));
  if (unknown !== undefined) return [`A unit holds card ${unknown}, which is not in the pack.`];
  return [
    ...board.units.flatMap((unit) => [...unitFlaws(content, state, unit)]),
    ...commanderFlaws(content, state, 0),
    ...commanderFlaws(content, state, 1),
    ...(prizeFits(content, board) ? [] : ['The prize does not fit the scenario.']),
    ...(board.active && !findUnit(board, board.active.unit) ? ['The active unit is not on the table.'] : []),
  ];
}
