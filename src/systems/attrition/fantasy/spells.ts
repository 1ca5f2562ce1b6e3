import type { MoveAnswer } from '../../../engine/questions.ts';
import type { Refusal } from '../../../engine/refusal.ts';
import { inches, type Length } from '../../../field/length.ts';
import { profileOf, type Content } from '../pack/content.ts';
import { objectOf, type Deed } from '../deeds.ts';
import { gainCard, ownCards, setOwnCards, takeCard, without } from '../holdings.ts';
import { enemyTouching } from '../movement.ts';
import { reachRefusal } from '../options/reach.ts';
import {
  colouredCards,
  findUnit,
  type Board,
  type Loan,
  type Umpire,
  type Unit,
  type View,
} from '../state.ts';

export const LEND = 'lend';

function loansBy({ loans = [] }: Board, mage: { slot: number }): Loan[] {
  return loans.filter((loan) => loan.mage === mage.slot);
}

export function loansTo({ loans = [] }: Board, unit: { slot: number }): Loan[] {
  return loans.filter((loan) => loan.slot === unit.slot);
}

/** A31: the spells that a mage has by it, and not out on loan. */
export function spellsAtHand(content: Content, board: Board, mage: Unit): number[] {
  const lent = loansBy(board, mage).map(({ card }) => card);
  return without(profileOf(content, mage).gold.spells ?? [], lent);
}

/** A31: a mage's reach wears away with its hand, as its moves do. */
export function spellReachOf({ settings }: Content, mage: Unit): Length {
  return inches(settings.spellReach * (colouredCards(mage) + 1));
}

/** A31: a friend other than the mage, within its reach and sight, with room for the spell. */
export function loanRefusal(
  content: Content,
  board: Board,
  mage: Unit,
  card: number,
  friend: Unit | undefined,
): Refusal | null {
  if (!friend || friend.side !== mage.side || friend.id === mage.id)
    return { reason: 'notAnotherFriend', rule: 'A31' };
  const engaged = enemyTouching(board.units, mage.side, mage);
  if (engaged) return { reason: 'lendsInContact', rule: 'A31', piece: engaged.id };
  const held = loansTo(board, friend);
  const most = content.settings.spellLimit;
  if (held.length >= most) return { reason: 'spellLimit', rule: 'A31', about: { most } };
  if (held.some((loan) => loan.card === card) || ownCards(content, board, friend).includes(card))
    return { reason: 'spellHeld', rule: 'A31' };
  return reachRefusal(content, mage, friend, spellReachOf(content, mage), 'A31');
}

function perform(umpire: Umpire, mage: Unit, answer: MoveAnswer): void {
  const { board } = umpire.state;
  const friend = findUnit(board, answer.target)!;
  const card = Number(objectOf(answer));
  gainCard(umpire, friend, card);
  board.loans = [...(board.loans ?? []), { mage: mage.slot, slot: friend.slot, card }];
  umpire.tell({ type: 'lends', unit: mage.id, target: friend.id, card });
}

/** A31: everyone sees a spell arrive. It is then a card like any other, and can be lost unseen. */
export const lending: Deed = {
  verb: LEND,
  open: (content, board, unit) =>
    profileOf(content, unit).gold.spells !== undefined &&
    loansBy(board, unit).length < content.settings.spellsAtOnce &&
    spellsAtHand(content, board, unit).length > 0,
  actions: (content, board, unit) =>
    [...new Set(spellsAtHand(content, board, unit))].map((card) => `${LEND}:${card}`),
  refusal: (content, { board }: View, unit, answer) =>
    loanRefusal(content, board, unit, Number(objectOf(answer)), findUnit(board, answer.target)),
  perform,
};

/** A31: a spell goes back from the hand or from the discards. A unit's last coloured card stays with it. */
function endLoan(umpire: Umpire, loan: Loan): void {
  const { content, state } = umpire;
  const { board } = state;
  const { slot, card } = loan;
  const unit = findUnit(board, profileOf(content, loan).id);
  const held = state.hands[slot]!.includes(card);
  const kept = held && colouredCards(unit!) === 1;
  if (unit)
    umpire.reveal({ type: 'spellEnds', unit: unit.id, card, fate: kept ? 'kept' : held ? 'held' : 'lost' });
  if (kept) return;
  board.loans = board.loans!.filter((other) => other !== loan);
  if (board.frozen) board.frozen = board.frozen.filter((other) => other.slot !== slot || other.card !== card);
  if (held) takeCard(umpire, unit!, card);
  else if (unit) setOwnCards(content, board, unit, without(ownCards(content, board, unit), [card]));
}

/** A31: a mage takes back its spells when it activates. */
export function recallSpells(umpire: Umpire, mage: Unit): void {
  for (const loan of loansBy(umpire.state.board, mage)) endLoan(umpire, loan);
}

/** A31: the spells of a mage that has gone last out the turn. */
export function endOrphanedLoans(umpire: Umpire): void {
  const { board } = umpire.state;
  for (const loan of board.loans ?? [])
    if (!board.units.some(({ slot }) => slot === loan.mage)) endLoan(umpire, loan);
}
