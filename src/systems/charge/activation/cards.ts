import { deckOf, JOKER, SUITS, type PlayingCard } from '../../../dice/playing-cards.ts';
import { idsOf } from '../../../engine/pieces.ts';
import { otherSeat, SEATS, type Seat } from '../../../engine/seats.ts';
import { within } from '../../../field/body.ts';
import { profileOf, type Content } from '../pack/content.ts';
import { STEP } from '../formations.ts';
import { findUnit, noCards, type Board, type Umpire, type Unit } from '../state.ts';
import { rangeOf } from '../troops.ts';
import type { Piles } from './command.ts';

export function emptyPiles(): Piles {
  return { deck: 0, hands: [0, 0], buried: [0, 0], shown: [] };
}

function pilesOf({ command }: Board): Piles {
  return (command as { piles: Piles }).piles;
}

export function inOrder(cards: PlayingCard[]): PlayingCard[] {
  return cards.sort((a, b) => a - b);
}

export function fullDeck({ settings }: Content): PlayingCard[] {
  return deckOf(SUITS, settings.packs, settings.jokers);
}

/** C13: each turn gathers every card. */
export function reshuffle(umpire: Umpire, deck: PlayingCard[]): void {
  umpire.state.cards = { ...noCards(), deck };
  Object.assign(pilesOf(umpire.state.board), emptyPiles(), { deck: deck.length });
}

/** A deck never runs out, since it holds the card that ends the turn. */
export function takeCard(umpire: Umpire, seat: Seat): PlayingCard {
  const { board, cards } = umpire.state;
  const index = umpire.chance(umpire.content.sides[seat], 'card').pick(cards.deck.length);
  pilesOf(board).deck--;
  return cards.deck.splice(index, 1)[0]!;
}

export function jokersLeft(content: Content, { shown }: Piles): number {
  return content.settings.jokers - shown.filter((card) => card === JOKER).length;
}

/** C13: a joker is set aside and replaced. False if it was the last, which ends the turn. */
function fillHand(umpire: Umpire, seat: Seat, size: number): boolean {
  const { board, cards } = umpire.state;
  const piles = pilesOf(board);
  const side = umpire.content.sides[seat];
  const dealt: PlayingCard[] = [];
  let goesOn = true;
  while (goesOn && piles.hands[seat] < size) {
    const card = takeCard(umpire, seat);
    if (card === JOKER) {
      piles.shown.push(card);
      const left = jokersLeft(umpire.content, piles);
      umpire.tell({ type: 'joker', left });
      goesOn = left > 0;
    } else {
      piles.hands[seat]++;
      dealt.push(card);
    }
  }
  if (dealt.length === 0) return goesOn;
  cards.hands[seat] = inOrder([...cards.hands[seat], ...dealt]);
  umpire.reveal({ type: 'dealt', side, cards: dealt }, side);
  return goesOn;
}

export function fillHands(umpire: Umpire, sizes: readonly [number, number]): boolean {
  return SEATS.every((seat) => fillHand(umpire, seat, sizes[seat]));
}

/** Takes a card from a hand, face up or face down. */
export function giveUp(umpire: Umpire, seat: Seat, card: PlayingCard, face: 'up' | 'down'): void {
  const { board, cards } = umpire.state;
  const piles = pilesOf(board);
  cards.hands[seat].splice(cards.hands[seat].indexOf(card), 1);
  piles.hands[seat]--;
  if (face === 'up') piles.shown.push(card);
  else {
    cards.buried[seat] = inOrder([...cards.buried[seat], card]);
    piles.buried[seat]++;
  }
}

/** It is asked even when only one card will do, since not asking would say so. */
export function askCard(
  umpire: Umpire,
  unit: Unit,
  key: 'pay' | 'payCourt',
  rule: string,
  options: PlayingCard[],
): PlayingCard {
  const { content } = umpire;
  const [side, about] = [content.sides[unit.seat], { unit: profileOf(content, unit).name }];
  return umpire.ask({
    kind: 'one',
    key,
    side,
    rule,
    about,
    piece: unit.id,
    routine: true,
    discreet: true,
    of: 'card',
    options,
  });
}

/** C13: the units act one after another, once the other side has had its chance to react. */
export function launch(umpire: Umpire, units: readonly Unit[], closesPhase: boolean): void {
  umpire.schedule({ name: 'command' });
  for (const unit of units.toReversed()) {
    const { value } = profileOf(umpire.content, unit).entry;
    const last = closesPhase && unit === units.at(-1);
    umpire.schedule({ name: 'activate', warrant: { unit: unit.id, dice: value, last, reaction: false } });
  }
  umpire.schedule({ name: 'react', units: idsOf(units) });
}

/** C13: who is asked follows from what is on the table; only the options depend on the hand. */
export function askReactor(
  umpire: Umpire,
  movers: readonly Unit[],
  rule: string,
  affords: (unit: Unit) => boolean,
): Unit | undefined {
  const { content } = umpire;
  const { board } = umpire.state;
  const seat = otherSeat(board.playing);
  const near = board.units.filter((unit) => {
    if (unit.seat !== seat || unit.reacted) return false;
    const reach = Math.max(content.settings.reactionSteps * STEP, rangeOf(content, unit));
    return movers.some((mover) => within(unit, mover, reach));
  });
  if (near.length === 0) return undefined;
  const about = { unit: profileOf(content, movers[0]!).name };
  const options = idsOf(near.filter(affords));
  const [side, piece] = [content.sides[seat], movers[0]!.id];
  return findUnit(
    board,
    umpire.ask({
      kind: 'one',
      key: 'react',
      side,
      rule,
      about,
      piece,
      routine: true,
      of: 'piece',
      options,
      pass: true,
    }),
  );
}

export function startReaction(umpire: Umpire, unit: Unit, cards: PlayingCard[]): void {
  const { value } = profileOf(umpire.content, unit).entry;
  umpire.reveal({ type: 'plays', unit: unit.id, cards, reaction: true });
  umpire.schedule({ name: 'activate', warrant: { unit: unit.id, dice: value, last: true, reaction: true } });
}
