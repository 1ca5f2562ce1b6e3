import { inOrder, profileOf, type Content } from './pack/content.ts';
import { countsOf } from './hands.ts';
import type { Board, Umpire, Unit } from './state.ts';

// A rehearsal shares these lists with the true board, so each is replaced and never changed in place.

const NONE: readonly number[] = [];

/** A list less one copy of each of some cards. */
export function without(cards: readonly number[], taken: readonly number[]): number[] {
  const left = cards.slice();
  for (let index = 0; index < taken.length; index++) {
    const found = left.indexOf(taken[index]!);
    if (found < 0) continue;
    // `splice` would build a list of what it removed.
    for (let place = found + 1; place < left.length; place++) left[place - 1] = left[place]!;
    left.pop();
  }
  return left;
}

/** What everyone knows that a unit may hold besides command cards. It may have lost any of them unseen. */
export function ownCards(content: Content, board: Board, unit: { slot: number }): readonly number[] {
  return board.own?.[unit.slot] ?? profileOf(content, unit).cards;
}

export function setOwnCards(content: Content, board: Board, unit: Unit, cards: readonly number[]): void {
  const own = board.own ?? content.profiles.map((profile) => profile.cards.slice());
  board.own = own.with(unit.slot, inOrder(cards));
}

/** A27: cards that everyone has seen in a hand, whether or not they have seen the rest of their colour. */
export function shownCards(board: Board, unit: { slot: number }): readonly number[] {
  return board.shown?.[unit.slot] ?? NONE;
}

function setShown(content: Content, board: Board, unit: Unit, cards: readonly number[]): void {
  board.shown = (board.shown ?? content.profiles.map(() => [])).with(unit.slot, inOrder(cards));
}

/** Some cards of a hand are shown. A colour of which all are known counts as seen. */
export function showCards({ content, state }: Umpire, unit: Unit, cards: readonly number[]): void {
  const shown = [...without(shownCards(state.board, unit), cards), ...cards];
  setShown(content, state.board, unit, shown);
  for (const [shade, count] of countsOf(content, shown).entries()) {
    if (count < unit.counts[shade]!) continue;
    unit.seen[0] |= 1 << shade;
    unit.seen[1] |= 1 << shade;
  }
}

/** A6: once a colour has lost a card unseen, none of it can be counted on. */
export function forgetShown(
  { content, state }: Umpire,
  unit: Unit,
  lost: readonly number[],
  seenToGo?: number,
): void {
  const gone = seenToGo === undefined ? NONE : [seenToGo];
  const unseen = countsOf(content, without(lost, gone));
  const kept = without(shownCards(state.board, unit), gone).filter(
    (card) => unseen[content.cards[card]!.shade] === 0,
  );
  setShown(content, state.board, unit, kept);
}

/** A card joins a hand face up. A command card must be counted in `given` by the caller. */
export function gainCard({ content, state }: Umpire, unit: Unit, card: number): void {
  const { board, hands } = state;
  hands[unit.slot] = inOrder([...hands[unit.slot]!, card]);
  unit.counts = countsOf(content, hands[unit.slot]!);
  if (!content.cards[card]!.command)
    setOwnCards(content, board, unit, [...ownCards(content, board, unit), card]);
  setShown(content, board, unit, [...shownCards(board, unit), card]);
}

/** A card that a unit holds leaves it face up, for wherever the caller puts it. */
export function takeCard({ content, state }: Umpire, unit: Unit, card: number): void {
  const { board, hands } = state;
  hands[unit.slot] = without(hands[unit.slot]!, [card]);
  unit.counts = countsOf(content, hands[unit.slot]!);
  setOwnCards(content, board, unit, without(ownCards(content, board, unit), [card]));
  setShown(content, board, unit, without(shownCards(board, unit), [card]));
}

/** A28: the cards that are frozen out of a unit's hand. */
export function frozenCards(board: Board, unit: { slot: number }): readonly number[] {
  return board.frozen?.filter(({ slot }) => slot === unit.slot).map(({ card }) => card) ?? NONE;
}
