import { profileOf, seatOf } from '../pack/content.ts';
import { returnCommandCards } from '../discards.ts';
import { endOrphanedLoans } from '../fantasy/spells.ts';
import { gainCard } from '../holdings.ts';
import { findUnit, type Umpire } from '../state.ts';

/** A28: frozen cards come back, face up. Those of a unit that has gone follow it. */
function thaw(umpire: Umpire): void {
  const { content, state } = umpire;
  const { board } = state;
  for (const { slot, card } of board.frozen ?? []) {
    const profile = profileOf(content, { slot });
    const unit = findUnit(board, profile.id);
    if (!unit) {
      returnCommandCards(umpire, profile, [card]);
      continue;
    }
    gainCard(umpire, unit, card);
    umpire.tell({ type: 'thaws', unit: unit.id, cards: [card] });
  }
  delete board.frozen;
}

/** A6: under the ruling that enemy cards are remembered only for the turn. */
function forgetEnemyCards({ content, state: { board } }: Umpire): void {
  for (const unit of board.units) unit.seen[seatOf(content, unit.side) === 0 ? 1 : 0] = 0;
  delete board.shown;
}

/** What lasts only for a turn ends before the commanders give out cards. */
export function upkeep(umpire: Umpire): void {
  const { board } = umpire.state;
  if (board.frozen) thaw(umpire);
  if (board.loans) endOrphanedLoans(umpire);
  if (umpire.content.settings.shownHands === 'forgotten') forgetEnemyCards(umpire);
}
