import type { Assign, Assignment } from '../../engine/questions.ts';
import { GREEN, inOrder, seatOf } from './pack/content.ts';
import { drawCards, without } from './discards.ts';
import { ALL_SEEN, commandCardsIn } from './hands.ts';
import { frozenCards } from './holdings.ts';
import { upkeep } from './options/upkeep.ts';
import type { Umpire, Unit } from './state.ts';

/** Brings the public counts into line with a commander's cards. */
function showCounts({ state }: Umpire, seat: 0 | 1): void {
  state.board.commanders[seat].hand = state.commanders[seat].hand.length;
  state.board.commanders[seat].deck = state.commanders[seat].deck.length;
}

/** A7, A11: an empty deck takes back its discards. */
export function drawCommandCards(umpire: Umpire, side: string, count: number, objectives = 0): number[] {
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
  if (cards.length === 0) return cards;
  umpire.tell({ type: 'draws', side, count: cards.length, objectives });
  umpire.reveal({ type: 'drawnCards', side, cards: inOrder(cards) }, side);
  return cards;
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

/** A11: how many more command cards a unit may hold. */
export function roomForCommands({ content, state }: Umpire, unit: Unit): number {
  const frozen = state.board.frozen ? commandCardsIn(content, frozenCards(state.board, unit)) : 0;
  return content.settings.commandLimit - commandCardsIn(content, state.hands[unit.slot]!) - frozen;
}

function reinforcementQuestion(umpire: Umpire, side: string): Assign<number> {
  const { content, state } = umpire;
  const most = content.settings.commandLimit;
  const targets = state.board.units
    .filter((unit) => unit.side === side)
    .map((unit) => ({ piece: unit.id, room: roomForCommands(umpire, unit) }));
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

/** A11: from a commander's hand to a unit's, face down. */
export function giveCommandCards(umpire: Umpire, unit: Unit, cards: number[]): void {
  if (cards.length === 0) return;
  const { content, state } = umpire;
  const seat = seatOf(content, unit.side);
  takeFromHand(umpire, seat, cards, true);
  state.hands[unit.slot] = inOrder([...state.hands[unit.slot]!, ...cards]);
  unit.counts[GREEN] += cards.length;
  unit.given += cards.length;
  // Its player knows what was added; the enemy no longer knows the greens.
  unit.seen[seat === 0 ? 1 : 0] &= ALL_SEEN - (1 << GREEN);
  umpire.tell({ type: 'gives', unit: unit.id, count: cards.length });
  umpire.tell({ type: 'givenCards', unit: unit.id, cards }, unit.side);
}

function give(umpire: Umpire, gifts: readonly Assignment<number>[]): void {
  for (const unit of umpire.state.board.units) {
    const cards: number[] = [];
    for (const { thing, piece } of gifts) if (piece === unit.id) cards.push(thing);
    giveCommandCards(umpire, unit, cards);
  }
}

/** A7, A11: both commanders give cards face down, neither seeing the other's choice. */
export function reinforce(umpire: Umpire): void {
  const { content, state } = umpire;
  upkeep(umpire);
  const giving = content.sides.filter(
    (_, seat) => content.settings.commandLimit > 0 && state.commanders[seat]!.hand.length > 0,
  );
  const answers = umpire.askAll(giving.map((side) => reinforcementQuestion(umpire, side)));
  for (const gifts of answers) give(umpire, gifts);
  umpire.schedule({ name: 'newTurn' });
}
