import type { SceneCard, SceneNotice, SceneStore } from '../../../contract/scene.ts';
import { suitOf, type PlayingCard } from '../../../dice/playing-cards.ts';
import { SEATS, type Seat } from '../../../engine/seats.ts';
import { jokersLeft } from '../activation/cards.ts';
import { OWN_SUITS } from '../activation/suits.ts';
import { colourOf, thresholdsOf, type Bag } from '../dice.ts';
import { moraleLost } from '../morale/colours.ts';
import type { Board, View } from '../state.ts';
import type { Phrases } from './phrases.ts';

function diceStore(name: string, look: SceneStore['look'], { blue, red }: Bag): SceneStore {
  return {
    name,
    look,
    count: blue + red,
    dice: [
      { colour: 'blue', count: blue },
      { colour: 'red', count: red },
    ],
  };
}

function spread(name: string, cards: SceneCard[]): SceneStore {
  return { name, look: 'hand', count: cards.length, cards, spread: true };
}

function faceUp(cards: readonly PlayingCard[]): SceneCard[] {
  return cards.map((face) => ({ face }));
}

function commandStores({ content, words }: Phrases, view: View, seat: Seat): SceneStore[] {
  const { command } = view.board;
  if (command.system === 'bag')
    return [
      diceStore(words.say('store.bag'), 'bag', command.bags[seat]),
      diceStore(words.say('store.discard'), 'discard', command.discards[seat]),
    ];
  if (command.system === 'suits') {
    const { turned, kept } = command;
    const own = turned !== null && suitOf(turned) === OWN_SUITS[seat];
    return [
      ...(own ? [spread(words.say('store.turned'), faceUp([turned]))] : []),
      spread(words.say('store.kept'), faceUp(kept[seat])),
    ];
  }
  const backs = Array.from({ length: command.piles.hands[seat] }, () => ({ back: 'playing' }));
  return [spread(words.say('store.hand'), view.side === content.sides[seat] ? faceUp(view.hand) : backs)];
}

function moraleStore({ content, words }: Phrases, board: Board, seat: Seat): SceneStore {
  const { settings } = content;
  const { pool } = board.armies[seat];
  if (settings.morale === 'pool')
    return {
      name: words.say('store.pool'),
      look: 'pool',
      count: pool,
      dice: [{ colour: 'blue', count: pool }],
    };
  const total = content.hosts[seat].totalMorale;
  const count = moraleLost(content, board, seat);

  return {
    name: words.say('store.colour'),
    look: 'pool',
    count,
    dice: [{ colour: colourOf(settings, total, count), count }],
  };
}

export function storesOf(phrases: Phrases, view: View, seat: Seat): SceneStore[] {
  const morale = moraleStore(phrases, view.board, seat);
  // An empty pool is good news, but would read as an army with no morale left.
  const untroubled = phrases.content.settings.morale === 'pool' && morale.count === 0;
  return [...commandStores(phrases, view, seat), ...(untroubled ? [] : [morale])];
}

/** C21: the morale lost at which each army's dice get worse. */
export function colourNotices(phrases: Phrases, board: Board): SceneNotice[] {
  const { content, words } = phrases;
  if (content.settings.morale !== 'colours') return [];
  const sides = SEATS.map((seat) => {
    const lost = moraleLost(content, board, seat);
    const next =
      thresholdsOf(content.settings, content.hosts[seat].totalMorale).find((threshold) => threshold > lost) ??
      0;
    return words.say('store.nextColourAt', { side: phrases.side(content.sides[seat]), next });
  });
  return [{ name: words.say('store.nextColour'), text: sides.join(' '), rule: 'C21' }];
}

/** The deck belongs to neither side. */
export function deckNotices(phrases: Phrases, { command, turn }: Board): SceneNotice[] {
  if (command.system === 'bag' || turn === 0) return [];
  const { content, words } = phrases;
  const name = words.say('store.deck');
  const cards = command.piles.deck;
  if (command.system !== 'suits')
    return [
      {
        name,
        text: words.say('store.deckText', { cards, jokers: jokersLeft(content, command.piles) }),
        rule: 'C13',
      },
    ];
  const [first, second] = [phrases.side(content.sides[0]), phrases.side(content.sides[1])];
  return [{ name, text: words.say('store.halfDeckText', { cards, first, second }), rule: 'C11' }];
}
