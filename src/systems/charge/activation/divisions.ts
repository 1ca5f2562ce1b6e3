import { isCourt, rankOf, type PlayingCard } from '../../../dice/playing-cards.ts';
import { idsOf } from '../../../engine/pieces.ts';
import { otherSeat, SEATS, type Seat } from '../../../engine/seats.ts';
import type { Params } from '../../../text/words.ts';
import { divisionName, profileOf, type Content } from '../pack/content.ts';
import { findUnit, readyUnits, type Board, type Umpire, type Unit } from '../state.ts';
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
import type { DivisionsCommand } from './command.ts';
import { handOver, rollOff, stopTurn, takeInitiative, type ActivationSystem } from './system.ts';

function commandOf(board: Board): DivisionsCommand {
  return board.command as DivisionsCommand;
}

/** C10: higher than the unit's rating, or a court card. */
function beats(content: Content, card: PlayingCard, unit: Unit): boolean {
  return isCourt(card) || rankOf(card) > profileOf(content, unit).entry.manoeuvre;
}

function cardsFor(umpire: Umpire, unit: Unit): PlayingCard[] {
  return umpire.state.cards.hands[unit.seat].filter((card) => beats(umpire.content, card, unit));
}

function pay(umpire: Umpire, unit: Unit): PlayingCard {
  const card = askCard(umpire, unit, 'pay', 'C10', cardsFor(umpire, unit));
  giveUp(umpire, unit.seat, card, 'up');
  return card;
}

/** C9. */
function contestInitiative(umpire: Umpire): Seat {
  const { sides } = umpire.content;
  const { board, cards } = umpire.state;
  const led = umpire.askAll(
    SEATS.map(
      (seat) =>
        ({
          kind: 'one',
          key: 'lead',
          side: sides[seat],
          rule: 'C9',
          routine: true,
          of: 'card',
          options: [...cards.hands[seat]],
        }) as const,
    ),
  );
  for (const seat of SEATS) {
    giveUp(umpire, seat, led[seat]!, 'up');
    umpire.reveal({ type: 'leads', side: sides[seat], card: led[seat]! });
  }
  const lead = rankOf(led[0]!) - rankOf(led[1]!);
  if (lead !== 0) return lead > 0 ? 0 : 1;
  return commandOf(board).initiative ?? rollOff(umpire);
}

/** C10: the whole hand is traded for one card fewer. */
function pass(umpire: Umpire, seat: Seat): void {
  const { board, cards } = umpire.state;
  const command = commandOf(board);
  for (const card of [...cards.hands[seat]]) giveUp(umpire, seat, card, 'down');
  command.sizes[seat] = Math.max(0, command.sizes[seat] - 1);
  umpire.tell({ type: 'trades', side: umpire.content.sides[seat], cards: command.sizes[seat] });
  if (++command.passes === 2) stopTurn(umpire, 'passes');
  else handOver(umpire);
}

/** C10: a card is dropped, and the division is done for the turn. */
function finishDivision(umpire: Umpire, seat: Seat, division: number): void {
  const { board, cards } = umpire.state;
  const command = commandOf(board);
  const side = umpire.content.sides[seat];
  const options = [...cards.hands[seat]];
  giveUp(
    umpire,
    seat,
    umpire.ask({ kind: 'one', key: 'drop', side, rule: 'C10', routine: true, of: 'card', options }),
    'down',
  );
  command.sizes[seat]--;
  command.done[seat].push(division);
  command.current = null;
  umpire.tell({ type: 'drops', side });
  handOver(umpire);
}

function askUnit(umpire: Umpire, seat: Seat): Unit | undefined {
  const { content } = umpire;
  const { board } = umpire.state;
  const { current, done, sizes } = commandOf(board);
  const waiting = readyUnits(board, seat).filter((unit) => {
    const { division } = profileOf(content, unit);
    return current === null ? !done[seat].includes(division) : division === current;
  });
  if (waiting.length === 0 || sizes[seat] === 0) return undefined;
  const options = idsOf(waiting.filter((unit) => cardsFor(umpire, unit).length > 0));
  const asked: { key: string; about: Params } =
    current === null
      ? { key: 'openDivision', about: { cards: sizes[seat] - 1 } }
      : { key: 'continueDivision', about: { division: divisionName(content, seat, current) } };
  return findUnit(
    board,
    umpire.ask({
      kind: 'one',
      ...asked,
      side: content.sides[seat],
      rule: 'C10',
      of: 'piece',
      options,
      pass: true,
    }),
  );
}

/** C9, C10: a hand of cards that shrinks with each division that it moves. */
export const divisions: ActivationSystem = {
  start: () => ({
    system: 'divisions',
    piles: emptyPiles(),
    sizes: [0, 0],
    initiative: null,
    current: null,
    done: [[], []],
    passes: 0,
  }),

  deck: fullDeck,

  beginTurn(umpire) {
    const command = commandOf(umpire.state.board);
    const size = umpire.content.settings.divisionCards;
    Object.assign(command, { sizes: [size, size], current: null, done: [[], []], passes: 0 });
    reshuffle(umpire, fullDeck(umpire.content));
    if (!fillHands(umpire, command.sizes)) {
      stopTurn(umpire, 'joker');
      return;
    }
    command.initiative = contestInitiative(umpire);
    takeInitiative(umpire, command.initiative);
  },

  proceed(umpire) {
    const { board } = umpire.state;
    const command = commandOf(board);
    const seat = board.playing;
    if (!fillHands(umpire, command.sizes)) {
      stopTurn(umpire, 'joker');
      return;
    }
    const unit = askUnit(umpire, seat);
    if (!unit && command.current !== null) {
      finishDivision(umpire, seat, command.current);
      return;
    }
    if (!unit) {
      pass(umpire, seat);
      return;
    }
    const card = pay(umpire, unit);
    command.current = profileOf(umpire.content, unit).division;
    command.passes = 0;
    umpire.reveal({ type: 'plays', unit: unit.id, cards: [card], reaction: false });
    launch(umpire, [unit], false);
  },

  react(umpire, movers) {
    const { board } = umpire.state;
    if (commandOf(board).piles.hands[otherSeat(board.playing)] === 0) return;
    const unit = askReactor(umpire, movers, 'C10', (one) => cardsFor(umpire, one).length > 0);
    if (unit) startReaction(umpire, unit, [pay(umpire, unit)]);
  },
};
