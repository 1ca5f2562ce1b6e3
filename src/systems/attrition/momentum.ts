import { within } from '../../field/body.ts';
import { inches } from '../../field/length.ts';
import { activate } from './activation.ts';
import { discardCommandCards } from './command.ts';
import { partyOf } from './conditions.ts';
import { enemyOf, profileOf, seatOf, type Content } from './pack/content.ts';
import { giveUp, pickCards } from './discards.ts';
import { handInPlay, look, useAbilities } from './hands.ts';
import { terrainCards } from './options/terrain.ts';
import { colouredCards, findUnit, type Board, type Umpire, type Unit } from './state.ts';

interface Offer {
  unit: Unit;
  cards: number;
}

/** A10: the fewest cards that pass the momentum from one unit to another. */
export function momentumCost({ settings }: Content, from: Unit, to: Unit): number {
  if (within(from, to, inches(settings.momentumNear) - 1)) return 1;
  return within(from, to, inches(settings.momentumFar)) ? 2 : 3;
}

/** A unit may not offer its last coloured card, which would rout it (A22). */
function mostPaid(content: Content, board: Board, unit: Unit): number {
  if (content.settings.momentumPaidBy === 'unit') return colouredCards(unit) - 1;
  return board.commanders[seatOf(content, unit.side)].hand;
}

/** A29: terrain adds to what a unit can offer. */
function mostOffered(content: Content, board: Board, unit: Unit): number {
  return mostPaid(content, board, unit) + terrainCards(content, unit);
}

function offer(umpire: Umpire, unit: Unit, cards: number): Offer {
  umpire.tell({ type: 'offers', unit: unit.id, cards });
  return { unit, cards };
}

/** Asks a side to name a unit that can afford it, and then how many cards it offers. */
function openingOffer(
  umpire: Umpire,
  key: 'momentum' | 'seize',
  side: string,
  rival: Unit,
  leastFor: (unit: Unit) => number,
): Offer | null {
  const { content } = umpire;
  const { board } = umpire.state;
  const options: string[] = [];
  let least = Infinity;
  for (const unit of board.units) {
    if (unit.side !== side || unit.status !== 'ready') continue;
    const cards = leastFor(unit);
    if (cards > mostOffered(content, board, unit)) continue;
    options.push(unit.id);
    least = Math.min(least, cards);
  }
  if (options.length === 0) return null;
  const about = { unit: profileOf(content, rival).name, least };
  const named = umpire.ask({
    kind: 'one',
    key,
    side,
    piece: rival.id,
    rule: 'A10',
    routine: true,
    of: 'piece',
    options,
    pass: true,
    about,
  });
  const unit = findUnit(board, named);
  if (!unit) return null;
  const cards = umpire.ask({
    kind: 'number',
    key: 'offer',
    side,
    piece: unit.id,
    rule: 'A10',
    routine: true,
    least: leastFor(unit),
    most: mostOffered(content, board, unit),
    about: { unit: profileOf(content, unit).name },
  });
  return offer(umpire, unit, cards);
}

function raise(umpire: Umpire, unit: Unit, best: Offer): Offer | null {
  const most = mostOffered(umpire.content, umpire.state.board, unit);
  if (most <= best.cards) return null;
  const about = { unit: profileOf(umpire.content, unit).name, cards: best.cards };
  const least = best.cards + 1;
  const cards = umpire.ask({
    kind: 'number',
    key: 'raise',
    side: unit.side,
    piece: unit.id,
    rule: 'A10',
    routine: true,
    least,
    most,
    pass: true,
    about,
  });
  return cards === null ? null : offer(umpire, unit, cards);
}

/** Bids are raised in turn, strictly and for the same two units, until one side declines. */
function auction(umpire: Umpire, last: Unit): Offer | null {
  const { content } = umpire;
  const opening = openingOffer(umpire, 'momentum', last.side, last, (unit) =>
    momentumCost(content, last, unit),
  );
  if (!opening) return null;
  let best = opening;
  let next = openingOffer(
    umpire,
    'seize',
    enemyOf(content, last.side),
    opening.unit,
    () => opening.cards + 1,
  );
  while (next) [best, next] = [next, raise(umpire, best.unit, next)];
  return best;
}

function pay(umpire: Umpire, { unit, cards }: Offer): void {
  const { content, state } = umpire;
  umpire.tell({ type: 'keepsMomentum', unit: unit.id, cards });
  look(umpire, unit);
  const change = useAbilities(umpire, partyOf(content, unit, handInPlay(umpire, unit)), 'momentumCards');
  const spared = Math.min(cards, terrainCards(content, unit));
  if (spared > 0) umpire.tell({ type: 'terrainPays', unit: unit.id, cards: spared });
  const due = Math.min(cards - spared + change, mostPaid(content, state.board, unit));
  if (content.settings.momentumPaidBy === 'unit') {
    giveUp(umpire, unit, due, 'momentum');
    return;
  }
  const { hand } = state.commanders[seatOf(content, unit.side)];
  const paid = pickCards(umpire, { key: 'commanderPays', side: unit.side, rule: 'A10' }, hand, due);
  discardCommandCards(umpire, unit.side, paid, true);
}

/** A10: who goes next, after a unit of `side` has activated. */
export function momentum(umpire: Umpire, { side, after }: { side: string; after: string }): void {
  const { content } = umpire;
  const { board } = umpire.state;
  const enemy = enemyOf(content, side);
  const waiting = (some: string): boolean =>
    board.units.some((unit) => unit.side === some && unit.status === 'ready');
  if (!waiting(enemy)) {
    umpire.schedule(waiting(side) ? { name: 'choose', side } : { name: 'endTurn' });
    return;
  }
  const last = findUnit(board, after);
  const winner = last && board.turn >= content.settings.momentumFromTurn ? auction(umpire, last) : null;
  if (!winner) {
    umpire.schedule({ name: 'choose', side: enemy });
    return;
  }
  pay(umpire, winner);
  activate(umpire, winner.unit, true);
}
