import type { Assign, Assignment } from '../../engine/questions.ts';
import { GREEN, inOrder, seatOf } from './content.ts';
import { drawCards, without } from './discards.ts';
import { ALL_SEEN, commandCardsIn } from './hands.ts';
import type { Umpire } from './state.ts';

/** Brings the public counts into line with a commander's cards. */
function showCounts({ state }: Umpire, seat: 0 | 1): void {
  state.board.commanders[seat].hand = state.commanders[seat].hand.length;
  state.board.commanders[seat].deck = state.commanders[seat].deck.length;
}

/** A7, A11: an empty deck takes back its discards. */
export function drawCommandCards(umpire: Umpire, side: string, count: number, objectives = 0): void {
  const seat = seatOf(umpire.content, side);
  const commander = umpire.state.commanders[seat];
  const cards = drawCards(umpire, side, commander.deck, count);
  commander.deck = without(commander.deck, cards);
  if (cards.length < count) {
    const more = drawCards(umpire, side, commander.discards, count - cards.length);
    commander.deck = without(commander.discards, more);
    commander.discards = [];
    umpire.state.board.commanders[seat].spent = [];
    umpire.tell({ type: 'reshuffles', side });
    cards.push(...more);
  }
  commander.hand = inOrder([...commander.hand, ...cards]);
  showCounts(umpire, seat);
  if (cards.length === 0) return;
  umpire.tell({ type: 'draws', side, count: cards.length, objectives });
  umpire.reveal({ type: 'drawnCards', side, cards: inOrder(cards) }, side);
}

/** Takes cards from a commander's hand. When they go `faceDown`, the enemy loses track of those that it had seen. */
function takeFromHand(umpire: Umpire, seat: 0 | 1, cards: readonly number[], faceDown: boolean): void {
  const commander = umpire.state.commanders[seat];
  const seen = umpire.state.board.commanders[seat];
  commander.hand = without(commander.hand, cards);
  seen.shown = faceDown ? [] : without(seen.shown, cards);
  showCounts(umpire, seat);
}

export function discardCommandCards(
  umpire: Umpire,
  side: string,
  cards: readonly number[],
  faceDown: boolean,
): void {
  if (cards.length === 0) return;
  const seat = seatOf(umpire.content, side);
  const commander = umpire.state.commanders[seat];
  const seen = umpire.state.board.commanders[seat];
  takeFromHand(umpire, seat, cards, faceDown);
  commander.discards = inOrder([...commander.discards, ...cards]);
  if (!faceDown) seen.spent = inOrder([...seen.spent, ...cards]);
}

/** A7. */
export function openingDraw(umpire: Umpire): void {
  for (const side of umpire.content.sides)
    drawCommandCards(umpire, side, umpire.content.settings.openingCards);
  umpire.schedule({ name: 'reinforce' });
}

function reinforcementQuestion({ content, state }: Umpire, side: string): Assign<number> {
  const most = content.settings.commandLimit;
  const targets = state.board.units
    .filter((unit) => unit.side === side)
    .map((unit) => ({ piece: unit.id, room: most - commandCardsIn(content, state.hands[unit.slot]!) }));
  const things = state.commanders[seatOf(content, side)].hand;
  const rule = state.board.turn === 0 ? 'A7' : 'A11';
  return {
    kind: 'assign',
    key: 'reinforce',
    side,
    rule,
    routine: true,
    of: 'card',
    things,
    targets,
    about: { most },
  };
}

function give(umpire: Umpire, side: string, gifts: readonly Assignment<number>[]): void {
  const { content, state } = umpire;
  const seat = seatOf(content, side);
  for (const unit of state.board.units) {
    const cards = gifts.filter(({ piece }) => piece === unit.id).map(({ thing }) => thing);
    if (cards.length === 0) continue;
    takeFromHand(umpire, seat, cards, true);
    state.hands[unit.slot] = inOrder([...state.hands[unit.slot]!, ...cards]);
    unit.counts[GREEN] += cards.length;
    unit.given += cards.length;
    // Its player knows what was added; the enemy no longer knows the greens.
    unit.seen[seat === 0 ? 1 : 0] &= ALL_SEEN - (1 << GREEN);
    umpire.tell({ type: 'gives', unit: unit.id, count: cards.length });
    umpire.tell({ type: 'givenCards', unit: unit.id, cards }, side);
  }
}

/** A7, A11: both commanders give cards face down, neither seeing the other's choice. */
export function reinforce(umpire: Umpire): void {
  const { content, state } = umpire;
  const giving = content.sides.filter(
    (_, seat) => content.settings.commandLimit > 0 && state.commanders[seat]!.hand.length > 0,
  );
  const answers = umpire.askAll(giving.map((side) => reinforcementQuestion(umpire, side)));
  for (const [index, side] of giving.entries()) give(umpire, side, answers[index]!);
  umpire.schedule({ name: 'newTurn' });
}
