/** An ordinary playing card: thirteen to a suit, ace first, and then the joker. */
export type PlayingCard = number;

export const SUITS = ['hearts', 'spades', 'diamonds', 'clubs'] as const;
export type Suit = (typeof SUITS)[number];

const RANKS = 13;
export const ACE = 1;
export const JACK = 11;
export const JOKER: PlayingCard = SUITS.length * RANKS;

export function playingCard(rank: number, suit: Suit): PlayingCard {
  return SUITS.indexOf(suit) * RANKS + rank - 1;
}

/** From 1 for an ace to 13 for a king. */
export function rankOf(card: PlayingCard): number {
  return (card % RANKS) + 1;
}

export function suitOf(card: PlayingCard): Suit {
  return SUITS[Math.floor(card / RANKS)]!;
}

export function isCourt(card: PlayingCard): boolean {
  return rankOf(card) >= JACK;
}

/** In order, so that it holds no shuffle to leak: a card is picked from it by chance. */
export function deckOf(suits: readonly Suit[], packs: number, jokers: number): PlayingCard[] {
  const cards: PlayingCard[] = [];
  for (let card = 0; card < JOKER; card++)
    for (let pack = 0; pack < packs && suits.includes(suitOf(card)); pack++) cards.push(card);
  return cards.concat(Array<PlayingCard>(jokers).fill(JOKER));
}
