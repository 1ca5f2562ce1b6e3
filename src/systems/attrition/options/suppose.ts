import type { Content } from '../pack/content.ts';
import { countsOf } from '../hands.ts';
import { without } from '../holdings.ts';
import { findUnit, type View } from '../state.ts';

/** The view as it would be if a unit were known to hold these cards. */
export function supposeHand(content: Content, view: View, slot: number, cards: readonly number[]): View {
  const units = view.board.units.map((unit) =>
    unit.slot === slot ? { ...unit, counts: countsOf(content, cards) } : unit,
  );
  return { ...view, board: { ...view.board, units }, hands: view.hands.with(slot, cards) };
}

/** A25: the view as it would be if the active unit paid for a move now, with this card. */
export function supposeForcedMarch(content: Content, view: View, card: number): View {
  const active = view.board.active!;
  const { slot } = findUnit(view.board, active.unit)!;
  const paid = supposeHand(content, view, slot, without(view.hands[slot]!, [card]));
  return { ...paid, board: { ...paid.board, active: { ...active, movesLeft: active.movesLeft + 1 } } };
}
