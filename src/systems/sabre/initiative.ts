import type { PickNumber } from '../../engine/questions.ts';
import { otherSeat, SEATS, type Seat } from '../../engine/seats.ts';
import { chiefOf } from './command.ts';
import { SIDES } from './dice.ts';
import { proceed, type Umpire } from './state.ts';

/** B1, B2: a turn opens with every commander's points restored. */
export function newTurn(umpire: Umpire): void {
  const { board } = umpire.state;
  board.turn++;
  board.phase = 'initiative';
  for (const unit of [...board.units, ...board.commanders]) {
    unit.done = unit.moved = unit.shot = unit.fought = unit.tended = false;
    unit.points = unit.round ? umpire.content.kinds[unit.slot]!.entry.command : 0;
  }
  umpire.tell({ type: 'turn', turn: board.turn });
  umpire.schedule({ name: 'bid' });
}

/** B2: each side bids from its chief's points. */
function takeBids(umpire: Umpire): number[] {
  const { content } = umpire;
  const { board } = umpire.state;
  const questionFor = (seat: Seat): PickNumber & { pass?: false } => ({
    kind: 'number',
    key: 'bid',
    side: content.sides[seat]!,
    rule: 'B2',
    least: 0,
    most: content.settings.bidBonus === 0 ? 0 : chiefOf(content, board, seat).points,
    routine: true,
  });
  const sealed = content.settings.sealedBids ? umpire.askAll(SEATS.map(questionFor)) : undefined;
  const bids = [0, 0];
  for (const seat of [board.first, otherSeat(board.first)]) {
    const points = (bids[seat] = sealed ? sealed[seat]! : umpire.ask(questionFor(seat)));
    chiefOf(content, board, seat).points -= points;
    umpire.reveal({ type: 'bids', side: content.sides[seat]!, points });
  }
  return bids;
}

/** B2: ties are rolled again, with the same bids. */
export function bid(umpire: Umpire): void {
  const { sides, settings } = umpire.content;
  const bids = takeBids(umpire);
  for (;;) {
    const totals = SEATS.map(
      (seat) =>
        umpire.chance(sides[seat]!, 'initiative').total({ dice: 1, sides: SIDES }) +
        bids[seat]! * settings.bidBonus,
    );
    const seat = totals[0]! >= totals[1]! ? 0 : 1;
    umpire.tell({
      type: 'initiative',
      side: sides[seat]!,
      total: totals[seat]!,
      against: totals[otherSeat(seat)]!,
    });
    if (totals[0] !== totals[1]) {
      umpire.schedule({ name: 'lead', seat });
      return;
    }
  }
}

/** B1, B2: the winner chooses who goes first, and the rest of the turn follows. */
export function lead(umpire: Umpire, { seat }: { seat: Seat }): void {
  const { board } = umpire.state;
  const side = umpire.content.sides[seat]!;
  const leads =
    umpire.ask({
      kind: 'one',
      of: 'word',
      key: 'lead',
      side,
      rule: 'B2',
      options: ['first', 'second'],
      routine: true,
    }) === 'first';
  const first = (board.first = leads ? seat : otherSeat(seat));
  const second = otherSeat(first);
  board.phase = 'orders';
  umpire.tell({ type: 'leads', side, first: leads });
  proceed(
    umpire,
    { name: 'orders', seat: first },
    { name: 'orders', seat: second },
    { name: 'movement', seat: first },
    { name: 'movement', seat: second },
    { name: 'combat' },
    { name: 'reorganise' },
  );
}
