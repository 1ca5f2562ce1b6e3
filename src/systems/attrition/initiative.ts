import { openRollOff, seatAhead } from '../../engine/contests.ts';
import type { PickSeveral } from '../../engine/questions.ts';
import { discardCommandCards } from './command.ts';
import { inOrder, seatOf, type Content } from './pack/content.ts';
import { without } from './discards.ts';
import type { Bid } from './events.ts';
import type { Umpire } from './state.ts';

export function newTurn(umpire: Umpire): void {
  const { board } = umpire.state;
  board.turn++;
  for (const unit of board.units) {
    unit.status = 'ready';
    unit.moved = unit.charged = false;
    unit.behind = [];
  }
  umpire.tell({ type: 'turn', turn: board.turn });
  const { settings, sides } = umpire.content;
  umpire.schedule(board.turn >= settings.bidsFromTurn ? { name: 'bid' } : { name: 'choose', side: sides[0] });
}

/** A8: what cards are worth in a bid. */
export function bidIcons(content: Content, cards: readonly number[]): number {
  return cards.reduce(
    (icons, number) => icons + content.cards[number]!.shoot + content.cards[number]!.melee,
    0,
  );
}

function sealedBids(umpire: Umpire): [Bid, Bid] {
  const { content, state } = umpire;
  const questions = content.sides
    .map((side): PickSeveral<number> => {
      const options = state.commanders[seatOf(content, side)].hand;
      return {
        kind: 'several',
        key: 'bid',
        side,
        rule: 'A8',
        routine: true,
        of: 'card',
        options,
        least: 0,
        most: options.length,
      };
    })
    .filter(({ most }) => most > 0);
  const answers = umpire.askAll(questions);
  const bidOf = (side: string): Bid => {
    const cards = inOrder(answers[questions.findIndex((question) => question.side === side)] ?? []);
    return { side, cards, icons: bidIcons(content, cards) };
  };
  return [bidOf(content.sides[0]), bidOf(content.sides[1])];
}

/** A8: more icons wins, discards the bid and goes first. The loser keeps the cards; a tie is rolled off. */
export function bid(umpire: Umpire): void {
  const bids = sealedBids(umpire);
  for (const { side, cards, icons } of bids) {
    const seen = umpire.state.board.commanders[seatOf(umpire.content, side)];
    seen.shown = inOrder([...without(seen.shown, cards), ...cards]);
    umpire.reveal({ type: 'bids', side, cards, icons });
  }
  const { side, cards } = bids[seatAhead(bids[0].icons - bids[1].icons) ?? openRollOff(umpire, 'rollOff', 6)];
  discardCommandCards(umpire, side, cards, false);
  umpire.tell({ type: 'goesFirst', side, spent: cards.length });
  umpire.schedule({ name: 'choose', side });
}
