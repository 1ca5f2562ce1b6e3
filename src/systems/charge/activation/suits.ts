import { ACE, deckOf, isCourt, rankOf, suitOf, type PlayingCard } from '../../../dice/playing-cards.ts';
import { idsOf } from '../../../engine/pieces.ts';
import { otherSeat, type Seat } from '../../../engine/seats.ts';
import type { Content } from '../pack/content.ts';
import { findUnit, type Board, type Umpire } from '../state.ts';
import { askReactor, emptyPiles, launch, reshuffle, startReaction, takeCard } from './cards.ts';
import type { SuitsCommand } from './command.ts';
import { formGroup } from './groups.ts';
import { handOver, stopTurn, type ActivationSystem } from './system.ts';

/** C11: by seat. */
export const OWN_SUITS = ['hearts', 'spades'] as const;

function commandOf(board: Board): SuitsCommand {
  return board.command as SuitsCommand;
}

function halfDeck({ settings }: Content): PlayingCard[] {
  return deckOf(OWN_SUITS, settings.packs, 0);
}

function turnUp(umpire: Umpire): void {
  const { board } = umpire.state;
  const command = commandOf(board);
  const card = takeCard(umpire, board.playing);
  const seat: Seat = suitOf(card) === OWN_SUITS[0] ? 0 : 1;
  command.piles.shown.push(card);
  umpire.tell({ type: 'turnsUp', side: umpire.content.sides[seat], card });
  if (rankOf(card) === ACE) {
    stopTurn(umpire, 'ace');
    return;
  }
  command.turned = card;
  if (seat === board.playing) umpire.schedule({ name: 'command' });
  else handOver(umpire);
}

/** C11: a court card may also be kept, or activate one unit a second time. */
function use(umpire: Umpire, card: PlayingCard): void {
  const { board } = umpire.state;
  const command = commandOf(board);
  const seat = board.playing;
  const side = umpire.content.sides[seat];
  const court = isCourt(card);
  const options = idsOf(
    board.units.filter((unit) => unit.seat === seat && unit.activations < (court ? 2 : 1)),
  );
  const key = court ? 'useCourt' : 'useCard';
  const chosen =
    options.length === 0
      ? null
      : umpire.ask({ kind: 'one', key, side, rule: 'C11', of: 'piece', options, pass: true });
  const unit = findUnit(board, chosen);
  const group = unit && (unit.activations > 0 ? [unit] : formGroup(umpire, unit, () => true));
  command.turned = null;
  if (group) {
    launch(umpire, group, false);
    return;
  }
  if (court) command.kept[seat].push(card);
  umpire.tell({ type: court ? 'keeps' : 'wastes', side, card });
  umpire.schedule({ name: 'command' });
}

/** C11: the suit of each card turned says whose it is. */
export const suits: ActivationSystem = {
  start: () => ({ system: 'suits', piles: emptyPiles(), turned: null, kept: [[], []] }),

  deck: halfDeck,

  beginTurn(umpire) {
    commandOf(umpire.state.board).kept = [[], []];
    reshuffle(umpire, halfDeck(umpire.content));
    umpire.schedule({ name: 'command' });
  },

  proceed(umpire) {
    const { turned } = commandOf(umpire.state.board);
    if (turned === null) turnUp(umpire);
    else use(umpire, turned);
  },

  react(umpire, movers) {
    const { board } = umpire.state;
    const kept = commandOf(board).kept[otherSeat(board.playing)];
    const unit = kept.length > 0 && askReactor(umpire, movers, 'C11', () => true);
    if (unit) startReaction(umpire, unit, [kept.pop()!]);
  },

  hasBonus: (board, seat) => commandOf(board).kept[seat].length > 0,

  spendBonus(umpire, seat) {
    commandOf(umpire.state.board).kept[seat].pop();
  },
};
