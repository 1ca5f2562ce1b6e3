import { drawCommandCards, giveCommandCards, roomForCommands } from '../command.ts';
import { enemyOf, profileOf, SHADES, type Shade } from '../pack/content.ts';
import { discard, drawCards, pickCards } from '../discards.ts';
import { cardsOfShade, look } from '../hands.ts';
import { frozenCards, gainCard, showCards, shownCards, takeCard, without } from '../holdings.ts';
import { COLOURS } from '../pack/schema.ts';
import { colouredCards, type Umpire, type Unit } from '../state.ts';
import type { StratagemPoint } from './points.ts';

/** `named` is the card that the ability names, which the pack's check has made sure of where it is needed. */
type Effect = (umpire: Umpire, unit: Unit, count: number, named: number | undefined) => void;

/** At random, green before blue before red. */
function drawGreensFirst(umpire: Umpire, unit: Unit, cards: readonly number[], count: number): number[] {
  const drawn: number[] = [];
  for (const shade of SHADES) {
    const held = cardsOfShade(umpire.content, cards, shade);
    if (drawn.length < count) drawn.push(...drawCards(umpire, unit.side, held, count - drawn.length));
  }
  return drawn;
}

/** The enemy names a colour for each card, which is then drawn at random. */
function drawNamedColours(
  umpire: Umpire,
  unit: Unit,
  count: number,
  fate: 'frozen' | 'transformed',
): number[] {
  const { content, state } = umpire;
  const drawn: number[] = [];
  while (drawn.length < count) {
    const left = without(state.hands[unit.slot]!, drawn);
    const colour = umpire.ask({
      kind: 'one',
      key: 'stratagemColour',
      side: enemyOf(content, unit.side),
      piece: unit.id,
      rule: 'A28',
      of: 'word',
      options: SHADES.filter((shade) => cardsOfShade(content, left, shade).length > 0).map(
        (shade) => COLOURS[shade],
      ),
      about: { unit: profileOf(content, unit).name, fate },
    });
    const held = cardsOfShade(content, left, COLOURS.indexOf(colour) as Shade);
    drawn.push(...drawCards(umpire, unit.side, held, 1));
  }
  return drawn;
}

/** No stratagem takes a unit's last coloured card. */
function spare(unit: Unit, count: number): number {
  return Math.min(count, colouredCards(unit) - 1);
}

/** Frozen cards count, since they will come back. */
function room({ content, state }: Umpire, unit: Unit, count: number): number {
  const held = colouredCards(unit) + frozenCards(state.board, unit).length;
  return Math.max(0, Math.min(count, content.settings.handLimit - held));
}

function gain(umpire: Umpire, unit: Unit, count: number, card: number): void {
  for (let copy = 0; copy < count; copy++) gainCard(umpire, unit, card);
  umpire.tell({ type: 'gainsCards', unit: unit.id, cards: Array<number>(count).fill(card) });
}

function transform(umpire: Umpire, unit: Unit, cards: number[], named: number): void {
  discard(umpire, unit, cards, 'transformed');
  gain(umpire, unit, cards.length, named);
}

/** A28. */
export const EFFECTS: Readonly<Record<StratagemPoint, Effect>> = {
  revealCards(umpire, unit, count) {
    const { board, hands } = umpire.state;
    const cards = drawGreensFirst(umpire, unit, without(hands[unit.slot]!, shownCards(board, unit)), count);
    showCards(umpire, unit, [...shownCards(board, unit), ...cards]);
    umpire.reveal({ type: 'showsCards', unit: unit.id, cards });
  },

  freezeCards(umpire, unit, count) {
    const { board } = umpire.state;
    const cards = drawNamedColours(umpire, unit, spare(unit, count), 'frozen');
    for (const card of cards) takeCard(umpire, unit, card);
    board.frozen = [...(board.frozen ?? []), ...cards.map((card) => ({ slot: unit.slot, card }))];
    umpire.reveal({ type: 'freezes', unit: unit.id, cards });
  },

  removeCards(umpire, unit, count) {
    const cards = drawGreensFirst(umpire, unit, umpire.state.hands[unit.slot]!, spare(unit, count));
    discard(umpire, unit, cards, 'stratagem');
  },

  transformEnemy(umpire, unit, count, named) {
    const cards = drawNamedColours(umpire, unit, Math.min(count, colouredCards(unit)), 'transformed');
    transform(umpire, unit, cards, named!);
  },

  transformFriend(umpire, unit, count, named) {
    const { content, state } = umpire;
    look(umpire, unit);
    const about = { unit: profileOf(content, unit).name, card: content.pack.cards[named!]!.name };
    const question = { key: 'transform', side: unit.side, piece: unit.id, rule: 'A28', about };
    transform(umpire, unit, pickCards(umpire, question, state.hands[unit.slot]!, count), named!);
  },

  addCards(umpire, unit, count, named) {
    gain(umpire, unit, room(umpire, unit, count), named!);
  },

  drawCards(umpire, unit, count) {
    // Whether it has room depends on which greens it has lost, so the cards that it cannot hold stay with its commander.
    const cards = drawCommandCards(umpire, unit.side, count);
    const given = cards.slice(0, Math.min(room(umpire, unit, count), roomForCommands(umpire, unit)));
    giveCommandCards(umpire, unit, given);
  },
};
