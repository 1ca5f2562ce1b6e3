import { gap } from '../../../field/body.ts';
import { toInches } from '../../../field/length.ts';
import { profileOf, type Content } from '../pack/content.ts';
import type { Deed } from '../deeds.ts';
import { loansTo } from '../fantasy/spells.ts';
import { frozenCards, gainCard, takeCard, without } from '../holdings.ts';
import { enemyTouching } from '../movement.ts';
import { colouredCards, findUnit, type Board, type Unit } from '../state.ts';
import { areNeighbours } from './flanks.ts';

export const PASS_CARD = 'passCard';

/** Command cards are the commander's to give, and a spell its mage's (A31). */
function passable(content: Content, board: Board, unit: Unit, cards: readonly number[]): number[] {
  const lent = loansTo(board, unit).map(({ card }) => card);
  return without(cards, lent).filter((number) => !content.cards[number]!.command);
}

/** A30: cards make good a neighbour's losses, and never build it up past what it began with. */
export function hasRoom(content: Content, board: Board, unit: Unit): boolean {
  return colouredCards(unit) + frozenCards(board, unit).length < profileOf(content, unit).cards.length;
}

/** A30: in place of its attack, a unit that is not in contact passes one card, face up, to a neighbour. */
export const passing: Deed = {
  verb: PASS_CARD,
  open: (content, board, unit) =>
    content.settings.passCards &&
    !board.active!.attacked &&
    colouredCards(unit) > 1 &&
    (board.active!.movesLeft > 0 ||
      board.units.some((other) => areNeighbours(content, unit, other) && hasRoom(content, board, other))),

  actions: (content, board, unit, cards) =>
    passable(content, board, unit, cards).length > 0 ? [PASS_CARD] : [],

  refusal(content, { board }, unit, { target }) {
    const friend = findUnit(board, target);
    if (friend?.side !== unit.side || friend.id === unit.id) return { reason: 'passToFriend', rule: 'A30' };
    if (enemyTouching(board.units, unit.side, unit)) return { reason: 'passInContact', rule: 'A30' };
    if (!hasRoom(content, board, friend)) return { reason: 'passToWhole', rule: 'A30', piece: friend.id };
    if (areNeighbours(content, unit, friend)) return null;
    const about = { gap: toInches(gap(unit, friend)), reach: content.settings.neighbourGap };
    return { reason: 'beyondReach', rule: 'A30', about, piece: friend.id };
  },

  perform(umpire, unit, { target }) {
    const { content, state } = umpire;
    const friend = findUnit(state.board, target)!;
    const about = { unit: profileOf(content, unit).name, target: profileOf(content, friend).name };
    const options = passable(content, state.board, unit, state.hands[unit.slot]!);
    const card = umpire.ask({
      kind: 'one',
      key: PASS_CARD,
      side: unit.side,
      piece: unit.id,
      rule: 'A30',
      routine: true,
      // How many of its cards are command cards is a secret.
      discreet: true,
      of: 'card',
      options,
      about,
    });
    takeCard(umpire, unit, card);
    gainCard(umpire, friend, card);
    state.board.active!.attacked = true;
    umpire.reveal({ type: 'passes', unit: unit.id, target: friend.id, card });
  },
};
