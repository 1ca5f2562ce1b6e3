import { because, type Counter, type NumberCounter } from '../../../contract/umpiring.ts';
import { takeOne } from '../../../dice/random.ts';
import type { Refusal } from '../../../engine/refusal.ts';
import { otherSeat } from '../../../engine/seats.ts';
import { ALL_SEEN, cardsOfShade, commandCardsIn, countsOf } from '../hands.ts';
import { frozenCards, ownCards, setOwnCards, shownCards, without } from '../holdings.ts';
import { inOrder, seatOf, SHADES, type Content, type Shade } from '../pack/content.ts';
import { findUnit, type Attrition, type State, type Unit, type View } from '../state.ts';
import { seenBy } from '../view.ts';

/** Of one colour. A captain's tables have room for fifteen, and play can add to what the umpire gives. */
const MOST_CARDS = 9;

const COLOURED = [
  { en: 'Green cards', fr: 'Cartes vertes' },
  { en: 'Blue cards', fr: 'Cartes bleues' },
  { en: 'Red cards', fr: 'Cartes rouges' },
];

const LAST_CARD = {
  en: 'A unit cannot stand with only its gold card. Remove the unit instead.',
  fr: 'Une unité ne peut pas rester avec sa seule carte dorée. Retirez plutôt l’unité.',
};

const FULL = {
  en: `A hand has room for ${MOST_CARDS} cards of a colour.`,
  fr: `Une main ne peut tenir que ${MOST_CARDS} cartes d’une même couleur.`,
};

const NO_COPY = {
  en: 'No copy of that card is left in the deck or the discards.',
  fr: 'Il ne reste aucun exemplaire de cette carte dans la pioche ni dans la défausse.',
};

const TOO_MANY = {
  en: 'That unit holds as many command cards as it may. The limit is a setting.',
  fr: 'Cette unité a déjà son maximum de cartes de commandement. Cette limite est un réglage.',
};

function copiesIn(cards: readonly number[], card: number): number {
  return cards.filter((other) => other === card).length;
}

function withCopies(cards: readonly number[], card: number, copies: number): number[] {
  return [...cards.filter((other) => other !== card), ...Array<number>(copies).fill(card)];
}

/** Command cards that leave play go to the discards. Those that enter it come from the deck, or else the discards. */
function exchange(
  content: Content,
  state: State,
  side: string,
  before: number[],
  after: number[],
): Refusal | null {
  const commander = state.commanders[seatOf(content, side)];
  const seen = state.board.commanders[seatOf(content, side)];
  const commands = (cards: number[]): number[] => cards.filter((card) => content.cards[card]!.command);
  const wanted = commands(without(after, before));
  const fromDiscards = without(wanted, commander.deck);
  if (without(fromDiscards, commander.discards).length > 0) return because(NO_COPY);
  commander.deck = without(commander.deck, wanted);
  commander.discards = inOrder([
    ...without(commander.discards, fromDiscards),
    ...commands(without(before, after)),
  ]);
  seen.deck = commander.deck.length;
  if (fromDiscards.length > 0) seen.spent = [];
  return null;
}

/** Gives a unit another hand. Its command cards come from and go to its commander's piles. */
export function holdCards(content: Content, state: State, unit: Unit, cards: number[]): Refusal | null {
  const before = state.hands[unit.slot]!;
  const commands = commandCardsIn(content, cards);
  const { board } = state;
  const frozen = commandCardsIn(content, frozenCards(board, unit));
  if (commands + frozen > content.settings.commandLimit) return because(TOO_MANY);
  const counts = countsOf(content, cards);
  if (SHADES.some((shade) => counts[shade] > Math.max(MOST_CARDS, unit.counts[shade]))) return because(FULL);
  const own = ownCards(content, board, unit);
  const foreign = without(cards, own).filter((card) => !content.cards[card]!.command);
  if (foreign.length > 0) setOwnCards(content, board, unit, [...own, ...foreign]);
  if (board.shown) board.shown[unit.slot] = without(shownCards(board, unit), without(before, cards));
  unit.given += Math.max(0, commands - commandCardsIn(content, before));
  unit.counts = counts;
  state.hands[unit.slot] = inOrder(cards);
  return exchange(content, state, unit.side, before, cards);
}

function cardCounter(
  content: Content,
  card: number,
  held: readonly number[],
  all: readonly number[],
): Omit<NumberCounter<Attrition>, 'set'> {
  return {
    kind: 'number',
    key: `card${card}`,
    name: content.pack.cards[card]!.name,
    card: { face: card },
    secret: true,
    value: copiesIn(held, card),
    least: 0,
    most: copiesIn(all, card),
  };
}

/** Each colour by its number of cards and, where the umpire has seen it, card by card. */
export function handCounters(content: Content, view: View, unit: Unit): Counter<Attrition>[] {
  const seat = seatOf(content, view.side!);
  const seen = seenBy(content, unit, view.side);
  const own = ownCards(content, view.board, unit);
  const plain = content.cards.flatMap((card, number) => (card.command ? [] : [number]));
  const change = (state: State, shade: Shade, cards: number[]): Refusal | null => {
    const changed = findUnit(state.board, unit.id)!;
    // A unit's player keeps sight of a hand that it has looked at, and an enemy loses sight of what changes.
    if (unit.side === view.side) changed.seen[otherSeat(seat)] &= ~(1 << shade);
    return cards.length === 0 ? because(LAST_CARD) : holdCards(content, state, changed, cards);
  };

  const colours = SHADES.map((shade): Counter<Attrition> => ({
    kind: 'number',
    key: `shade${shade}`,
    name: COLOURED[shade]!,
    value: unit.counts[shade],
    least: 0,
    most: Math.max(unit.counts[shade], cardsOfShade(content, plain, shade).length > 0 ? MOST_CARDS : 0),
    set({ state }, count, random) {
      const hand = state.hands[unit.slot]!;
      const more = count - unit.counts[shade];
      const pile = cardsOfShade(content, more > 0 ? without(own, hand) : hand, shade);
      // Cards that it has lost come back first, and then any of the pack's.
      const drawn = Array.from({ length: Math.abs(more) }, () =>
        takeOne(random, pile.length > 0 ? pile : cardsOfShade(content, plain, shade)),
      );
      return change(state, shade, more > 0 ? [...hand, ...drawn] : without(hand, drawn));
    },
  }));
  const look: Counter<Attrition> = {
    kind: 'flag',
    key: 'look',
    name: { en: 'Cards face up', fr: 'Cartes visibles' },
    value: seen === ALL_SEEN,
    set({ state }, shown) {
      findUnit(state.board, unit.id)!.seen[seat] = shown ? ALL_SEEN : 0;
      return null;
    },
  };
  const all = [...own, ...content.deck, ...without(plain, own)];
  const cards = [...new Set(all)].flatMap((card): Counter<Attrition>[] => {
    const { shade } = content.cards[card]!;
    if (!(seen & (1 << shade))) return [];
    const set: NumberCounter<Attrition>['set'] = ({ state }, copies) =>
      change(state, shade, withCopies(state.hands[unit.slot]!, card, copies));
    return [{ ...cardCounter(content, card, view.hands[unit.slot]!, all), set }];
  });
  return [...colours, ...(unit.side === view.side && look.value ? [] : [look]), ...cards];
}

/** A commander's hand, by its size and, for the umpire's own side, card by card. */
export function sideCounters(content: Content, view: View, side: string): Counter<Attrition>[] {
  const seat = seatOf(content, side);
  const { hand, deck } = view.board.commanders[seat];
  const change = (state: State, cards: number[]): Refusal | null => {
    const before = state.commanders[seat].hand;
    const seen = state.board.commanders[seat];
    if (cards.length < before.length) seen.shown = [];
    seen.hand = cards.length;
    state.commanders[seat].hand = inOrder(cards);
    return exchange(content, state, side, before, cards);
  };
  const size: Counter<Attrition> = {
    kind: 'number',
    key: 'hand',
    name: { en: 'Command cards in hand', fr: 'Cartes de commandement en main' },
    value: hand,
    least: 0,
    most: hand + deck,
    set({ state }, count, random) {
      const commander = state.commanders[seat];
      const pile = [...(count > hand ? commander.deck : commander.hand)];
      const drawn = Array.from({ length: Math.abs(count - hand) }, () => takeOne(random, pile));
      return change(state, count > hand ? [...commander.hand, ...drawn] : without(commander.hand, drawn));
    },
  };
  const cards = [...new Set(side === view.side ? content.deck : [])].map(
    (card): NumberCounter<Attrition> => ({
      ...cardCounter(content, card, view.hand, content.deck),
      set: ({ state }, copies) => change(state, withCopies(state.commanders[seat].hand, card, copies)),
    }),
  );
  return [size, ...cards];
}
