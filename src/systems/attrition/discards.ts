import type { PickOne } from '../../engine/questions.ts';
import { inOrder, profileOf, seatOf, type Shade } from './pack/content.ts';
import type { Cause } from './events.ts';
import { cardsOfShade, countsOf, look } from './hands.ts';
import { forgetShown, without } from './holdings.ts';
import type { Umpire, Unit } from './state.ts';

export { without };

/** Draws at random from some cards. Nothing is drawn when all of them must go. */
export function drawCards(umpire: Umpire, side: string, cards: readonly number[], count: number): number[] {
  const left = cards.slice();
  if (count >= left.length) return left;
  const chance = umpire.chance(side, 'draw');
  const drawn: number[] = [];
  while (drawn.length < count) drawn.push(left.splice(chance.pick(left.length), 1)[0]!);
  return drawn;
}

/** Command cards that leave a unit go to their commander's discards. */
export function returnCommandCards(
  { content, state }: Umpire,
  unit: { side: string },
  cards: readonly number[],
): void {
  const commander = state.commanders[seatOf(content, unit.side)];
  for (const number of cards) {
    if (content.cards[number]!.command) commander.discards = inOrder([...commander.discards, number]);
  }
}

/** A6: the enemy sees the colours that go, never the cards, bar one that it `picked` itself. */
export function discard(umpire: Umpire, unit: Unit, cards: number[], cause: Cause, picked?: number): void {
  if (cards.length === 0) return;
  const { content, state } = umpire;
  look(umpire, unit);
  state.hands[unit.slot] = without(state.hands[unit.slot]!, cards);
  returnCommandCards(umpire, unit, cards);
  const enemy = seatOf(content, unit.side) === 0 ? 1 : 0;
  for (const number of picked === undefined ? cards : without(cards, [picked])) {
    unit.seen[enemy] &= ~(1 << content.cards[number]!.shade);
  }
  unit.counts = countsOf(content, state.hands[unit.slot]!);
  if (state.board.shown) forgetShown(umpire, unit, cards, picked);
  if (!umpire.heard) return;
  umpire.tell({ type: 'loses', unit: unit.id, lost: countsOf(content, cards), cause });
  umpire.tell({ type: 'lostCards', unit: unit.id, cards }, unit.side);
}

/** Asks for cards one at a time, so that each takes a single tap. Nothing is asked when all of them are wanted. */
export function pickCards(
  umpire: Umpire,
  question: Pick<PickOne, 'key' | 'side' | 'piece' | 'rule' | 'about'>,
  cards: readonly number[],
  count: number,
): number[] {
  if (count >= cards.length) return cards.slice();
  const { key, side, piece, rule } = question;
  const picked: number[] = [];
  while (picked.length < count) {
    const about = Object.assign({ left: count - picked.length }, question.about);
    const options = without(cards, picked);
    picked.push(
      umpire.ask({ kind: 'one', key, side, piece, rule, routine: true, of: 'card', options, about }),
    );
  }
  return picked;
}

const RULE_OF = {
  fought: 'A20',
  leaving: 'A13',
  momentum: 'A10',
  rout: 'A23',
  marching: 'A25',
  feat: 'A32',
} as const;

/** Its player picks the cards that a unit gives up: of one colour, or of any but gold. */
export function giveUp(
  umpire: Umpire,
  unit: Unit,
  count: number,
  cause: keyof typeof RULE_OF,
  shade?: Shade,
): void {
  const { content, state } = umpire;
  const held = state.hands[unit.slot]!;
  const cards = shade === undefined ? held : cardsOfShade(content, held, shade);
  if (count <= 0 || cards.length === 0) return;
  look(umpire, unit);
  const about = { unit: profileOf(content, unit).name, cause };
  const question = { key: 'giveUp', side: unit.side, piece: unit.id, rule: RULE_OF[cause], about };
  discard(umpire, unit, pickCards(umpire, question, cards, count), cause);
}
