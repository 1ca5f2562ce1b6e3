import { inOrder, seatOf, type Content } from './pack/content.ts';
import { ALL_SEEN, commandCardsIn } from './hands.ts';
import { shownCards } from './holdings.ts';
import type { State, Unit, View } from './state.ts';

const UNSEEN: readonly number[] = [];

/** The colours of a unit's hand that a side knows, a bit each. A spectator knows what both sides do. */
export function seenBy(content: Content, { seen }: Unit, side: string | null): number {
  return side === null ? seen[0] & seen[1] : seen[seatOf(content, side)];
}

function ofColours(content: Content, cards: readonly number[], colours: number): number[] {
  const kept: number[] = [];
  for (let index = 0; index < cards.length; index++) {
    const number = cards[index]!;
    if (colours & (1 << content.cards[number]!.shade)) kept.push(number);
  }
  return kept;
}

/** The colours that have been seen whole, and of the others the cards that were shown. */
function partlyKnown(content: Content, cards: number[], seen: number, shown: readonly number[]): number[] {
  return inOrder([...ofColours(content, cards, seen), ...ofColours(content, shown, ~seen)]);
}

/** A6: the board, and of the cards only those that this side has seen and can still rely on. */
export function viewOf(content: Content, state: State, side: string | null): View {
  const { board } = state;
  const hands = new Array<readonly number[]>(state.hands.length);
  const commands = new Array<number>(state.hands.length);
  for (let slot = 0; slot < hands.length; slot++) {
    hands[slot] = UNSEEN;
    commands[slot] = 0;
  }
  const seat = side === null ? null : seatOf(content, side);
  for (let index = 0; index < board.units.length; index++) {
    const unit = board.units[index]!;
    const cards = state.hands[unit.slot]!;
    const seen = seat === null ? seenBy(content, unit, null) : unit.seen[seat];
    if (seen === ALL_SEEN) hands[unit.slot] = cards;
    else if (board.shown) hands[unit.slot] = partlyKnown(content, cards, seen, shownCards(board, unit));
    else if (seen !== 0) hands[unit.slot] = ofColours(content, cards, seen);
    if (unit.given > 0 && unit.side === side) commands[unit.slot] = commandCardsIn(content, cards);
  }
  const commander = seat === null ? null : state.commanders[seat];
  return {
    side,
    board,
    hands,
    commands,
    hand: commander?.hand ?? UNSEEN,
    discards: commander?.discards ?? UNSEEN,
  };
}
