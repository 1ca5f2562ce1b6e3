import { without } from '../../../dice/piles.ts';
import { isCourt, rankOf, suitOf, type PlayingCard } from '../../../dice/playing-cards.ts';
import { idsOf } from '../../../engine/pieces.ts';
import { SEATS, type Seat } from '../../../engine/seats.ts';
import { within } from '../../../field/body.ts';
import { profileOf, type Content } from '../pack/content.ts';
import { STEP } from '../formations.ts';
import { findUnit, readyUnits, type Board, type Umpire, type Unit } from '../state.ts';
import { generalOf } from '../troops.ts';
import {
  askCard,
  askReactor,
  emptyPiles,
  fillHands,
  fullDeck,
  giveUp,
  launch,
  reshuffle,
  startReaction,
} from './cards.ts';
import type { HandCommand } from './command.ts';
import { formGroup } from './groups.ts';
import { handOver, rollOff, stopTurn, takeInitiative, type ActivationSystem } from './system.ts';

function commandOf(board: Board): HandCommand {
  return board.command as HandCommand;
}

/** C13: with the general lost, nobody is. */
export function inCommand(content: Content, { units }: Board, unit: Unit): boolean {
  const general = generalOf(content, units, unit.seat);
  return general !== undefined && within(unit, general, content.settings.commandRadius * STEP);
}

/** C12: at least the unit's rating, or a court card; and out of command, a spade. */
function activates(content: Content, board: Board, card: PlayingCard, unit: Unit): boolean {
  const highEnough = isCourt(card) || rankOf(card) >= profileOf(content, unit).entry.manoeuvre;
  return highEnough && (suitOf(card) === 'spades' || inCommand(content, board, unit));
}

function cardsFor({ content, state }: Umpire, unit: Unit): PlayingCard[] {
  return state.cards.hands[unit.seat].filter((card) => activates(content, state.board, card, unit));
}

/** C12: those that leave a court card to go with them. */
function reactionCardsFor(umpire: Umpire, unit: Unit): PlayingCard[] {
  const held = umpire.state.cards.hands[unit.seat];
  return cardsFor(umpire, unit).filter((card) => without(held, [card]).some(isCourt));
}

function isDone(board: Board, seat: Seat): boolean {
  return commandOf(board).stoodDown[seat] || readyUnits(board, seat).length === 0;
}

/** C12: a pass swaps a card. A player who swaps none stands down for the rest of the turn. */
function pass(umpire: Umpire, seat: Seat): void {
  const { board, cards } = umpire.state;
  const side = umpire.content.sides[seat];
  const { mayStandDown } = umpire.content.settings;
  const options = [...cards.hands[seat]];
  const card = umpire.ask({
    kind: 'one',
    key: 'swap',
    about: { optional: String(mayStandDown) },
    side,
    rule: 'C12',
    of: 'card',
    options,
    pass: mayStandDown,
  }) as PlayingCard | null;
  if (card === null) commandOf(board).stoodDown[seat] = true;
  else giveUp(umpire, seat, card, 'down');
  umpire.tell({ type: card === null ? 'standsDown' : 'swaps', side });
  umpire.schedule({ name: 'command' });
}

function play(umpire: Umpire, seat: Seat): void {
  const { content } = umpire;
  const { board } = umpire.state;
  const options = idsOf(readyUnits(board, seat).filter((unit) => cardsFor(umpire, unit).length > 0));
  const side = content.sides[seat];
  const unit = findUnit(
    board,
    umpire.ask({ kind: 'one', key: 'playCard', side, rule: 'C12', of: 'piece', options, pass: true }),
  );
  if (!unit) {
    pass(umpire, seat);
    return;
  }
  const card = askCard(umpire, unit, 'pay', 'C12', cardsFor(umpire, unit));
  giveUp(umpire, seat, card, 'up');
  umpire.reveal({ type: 'plays', unit: unit.id, cards: [card], reaction: false });
  launch(
    umpire,
    formGroup(umpire, unit, (member) => activates(content, board, card, member)),
    true,
  );
}

/** C12: the players alternate, a card at a time, until the last joker. */
export const hand: ActivationSystem = {
  start: () => ({ system: 'hand', piles: emptyPiles(), played: false, stoodDown: [false, false] }),

  deck: fullDeck,

  beginTurn(umpire) {
    Object.assign(commandOf(umpire.state.board), { played: false, stoodDown: [false, false] });
    reshuffle(umpire, fullDeck(umpire.content));
    takeInitiative(umpire, rollOff(umpire));
  },

  proceed(umpire) {
    const { board } = umpire.state;
    const command = commandOf(board);
    const { handCards } = umpire.content.settings;
    if (!fillHands(umpire, [handCards, handCards])) {
      stopTurn(umpire, 'joker');
      return;
    }
    if (SEATS.every((seat) => isDone(board, seat))) {
      stopTurn(umpire, 'allDone');
      return;
    }
    command.played = !command.played && !isDone(board, board.playing);
    if (command.played) play(umpire, board.playing);
    else handOver(umpire);
  },

  react(umpire, movers) {
    const unit = askReactor(umpire, movers, 'C12', (one) => reactionCardsFor(umpire, one).length > 0);
    if (!unit) return;
    const first = askCard(umpire, unit, 'pay', 'C12', reactionCardsFor(umpire, unit));
    const courts = without(umpire.state.cards.hands[unit.seat], [first]).filter(isCourt);
    const cards = [first, askCard(umpire, unit, 'payCourt', 'C12', courts)];
    for (const card of cards) giveUp(umpire, unit.seat, card, 'up');
    startReaction(umpire, unit, cards);
  },
};
