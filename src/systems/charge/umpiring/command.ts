import { playingCardName } from '../../../contract/cards/playing-card.ts';
import { because, NOBODY_READY, type Counter } from '../../../contract/umpiring.ts';
import { without } from '../../../dice/piles.ts';
import { ACE, JOKER, rankOf, suitOf } from '../../../dice/playing-cards.ts';
import type { Position } from '../../../engine/position.ts';
import type { Refusal } from '../../../engine/refusal.ts';
import type { Seat } from '../../../engine/seats.ts';
import { inEveryLanguage } from '../../../text/language.ts';
import { inOrder } from '../activation/cards.ts';
import type { BagCommand, HandCommand } from '../activation/command.ts';
import { activationOf } from '../activation/index.ts';
import { OWN_SUITS } from '../activation/suits.ts';
import { seatOf, type Content } from '../pack/content.ts';
import { readyUnits, type Charge, type View } from '../state.ts';

const MOST_MORALE_DICE = 99;

const IN_BAG = {
  blue: { en: 'Blue dice in the bag', fr: 'Dés bleus dans la pioche' },
  red: { en: 'Red dice in the bag', fr: 'Dés rouges dans la pioche' },
};

const NOT_IN_DECK = {
  en: 'No such card is left in the deck.',
  fr: 'Il ne reste aucune carte de ce genre dans la pioche.',
};

const EMPTY_HANDED = {
  en: 'That side has no card left to act with in this turn. Pick the unit that is to act.',
  fr: 'Ce camp n’a plus de carte à jouer ce tour-ci. Choisissez l’unité qui doit agir.',
};

/** Gives a side the phase, with whatever its activation system needs for it to choose a unit. */
export function giveCommand(position: Position<Charge>, seat: Seat): Refusal | null {
  const { board, cards } = position.state;
  const { command } = board;
  if (readyUnits(board, seat).length === 0) return NOBODY_READY;
  position.agenda =
    seat === board.playing ? [{ name: 'command' }] : [{ name: 'command' }, { name: 'endPhase' }];
  board.playing = seat;
  switch (command.system) {
    case 'bag':
      Object.assign(command, { red: false, previous: null, followers: [], idle: 0 });
      return null;
    case 'divisions':
      Object.assign(command, { current: null, passes: 0 });
      command.done[seat] = [];
      return command.sizes[seat] === 0 ? because(EMPTY_HANDED) : null;
    case 'hand':
      command.played = command.stoodDown[seat] = false;
      return null;
    case 'suits': {
      // C11: the lowest card of its suit that does not end the turn is turned up.
      const card = cards.deck.find((card) => suitOf(card) === OWN_SUITS[seat] && rankOf(card) !== ACE);
      if (card === undefined) return because(EMPTY_HANDED);
      cards.deck = without(cards.deck, [card]);
      command.piles.deck--;
      command.piles.shown.push((command.turned = card));
      return null;
    }
  }
}

/** C5: dice are conserved, so those that leave the bag go to the discards, and the other way about. */
function bagCounter({ bags, discards }: BagCommand, seat: Seat, colour: 'blue' | 'red'): Counter<Charge> {
  const all = bags[seat][colour] + discards[seat][colour];
  return {
    kind: 'number',
    key: colour,
    name: IN_BAG[colour],
    value: bags[seat][colour],
    least: 0,
    most: all,
    set({ state }, dice) {
      const command = state.board.command as BagCommand;
      command.bags[seat][colour] = dice;
      command.discards[seat][colour] = all - dice;
      return null;
    },
  };
}

/** C19: under the bag, morale dice are the army's own blues. */
function poolCounter(content: Content, { board }: View, seat: Seat): Counter<Charge> {
  const { pool } = board.armies[seat];
  const { command } = board;
  const blues = command.system === 'bag' ? command.bags[seat].blue + command.discards[seat].blue : undefined;
  return {
    kind: 'number',
    key: 'pool',
    name: { en: 'Morale dice', fr: 'Dés de moral' },
    value: pool,
    least: 0,
    most: blues === undefined ? Math.max(pool, MOST_MORALE_DICE) : pool + blues,
    set({ state: { board } }, dice) {
      board.armies[seat].pool = dice;
      if (dice > pool) activationOf(content).surrenderDice?.(board, seat, dice - pool);
      else if (board.command.system === 'bag') board.command.bags[seat].blue += pool - dice;
      return null;
    },
  };
}

/** C10, C12: a card comes from the deck, and is given up face down. A short hand is then made up as usual. */
function cardCounters(content: Content, { hand }: View, seat: Seat): Counter<Charge>[] {
  const deck = activationOf(content).deck!(content).filter((card) => card !== JOKER);
  return [...new Set(deck)].map((card) => {
    const held = hand.filter((other) => other === card).length;
    return {
      kind: 'number',
      key: `card${card}`,
      name: inEveryLanguage((language) => playingCardName(card, language)),
      card: { face: card },
      secret: true,
      value: held,
      least: 0,
      most: content.settings.packs,
      set({ state: { board, cards } }, copies) {
        const moved = Array<number>(Math.abs(copies - held)).fill(card);
        if (copies > held && without(moved, cards.deck).length > 0) return because(NOT_IN_DECK);
        if (copies > held) cards.deck = without(cards.deck, moved);
        else cards.buried[seat] = inOrder([...cards.buried[seat], ...moved]);
        cards.hands[seat] = copies > held ? inOrder([...hand, ...moved]) : without(hand, moved);
        const { piles } = board.command as HandCommand;
        piles.deck = cards.deck.length;
        piles.hands[seat] = cards.hands[seat].length;
        piles.buried[seat] = cards.buried[seat].length;
        return null;
      },
    };
  });
}

export function sideCounters(content: Content, view: View, side: string): Counter<Charge>[] {
  const seat = seatOf(content, side);
  const { command, turn } = view.board;
  const holdsCards = command.system === 'divisions' || command.system === 'hand';
  return [
    ...(command.system === 'bag'
      ? [bagCounter(command, seat, 'blue'), bagCounter(command, seat, 'red')]
      : []),
    ...(content.settings.morale === 'pool' ? [poolCounter(content, view, seat)] : []),
    ...(holdsCards && turn > 0 && side === view.side ? cardCounters(content, view, seat) : []),
  ];
}
