import { sum } from '../../dice/chance.ts';
import type { Assignment } from '../../engine/questions.ts';
import type { Refusal } from '../../engine/refusal.ts';
import type { Seat } from '../../engine/seats.ts';
import { gap, type Body } from '../../field/body.ts';
import type { Content } from './pack/content.ts';
import { refuse } from './refusals.ts';
import { findPiece, type Board, type Unit } from './state.ts';
import type { Command } from './terms.ts';

export type Gift = Assignment<Command>;

export function commandersOf({ commanders }: Board, seat: Seat): Unit[] {
  return commanders.filter((commander) => commander.seat === seat);
}

export function chiefOf({ kinds }: Content, board: Board, seat: Seat): Unit {
  return board.commanders.find(
    (commander) => commander.seat === seat && kinds[commander.slot]!.entry.role === 'chief',
  )!;
}

/** B3: one point within his range, and one more for each further such distance. */
export function costFrom({ kinds, settings }: Content, commander: Unit, to: Body): number {
  return (
    settings.orderCost * Math.max(1, Math.ceil(gap(commander, to) / kinds[commander.slot]!.commandRange))
  );
}

/** The least that any other commander with the points would pay; infinite if none can. */
export function cheapestCost(content: Content, board: Board, unit: Unit): number {
  let least = Infinity;
  for (const commander of board.commanders) {
    if (commander.seat !== unit.seat || commander === unit) continue;
    const cost = costFrom(content, commander, unit);
    if (cost <= commander.points && cost < least) least = cost;
  }
  return least;
}

/** B3: why a piece cannot be given a command, whatever it costs. */
export function commandBar(unit: Unit, command: Command): Refusal | null {
  if (unit.round !== (command === 'transfer'))
    return refuse(unit.round ? 'needsNoOrder' : 'onlyCommanders', 'B3');
  if (command === 'transfer') return null;
  if ((unit.nerve === 'fleeing') !== (command === 'rally'))
    return refuse(command === 'rally' ? 'notFleeing' : 'fleeing', 'B3');
  if (command !== 'rally' && command !== 'reorganise') return null;
  if (unit.tended) return refuse('onceATurn', 'B3');
  return command === 'reorganise' && unit.wounds === 0 && unit.nerve === 'steady'
    ? refuse('nothingToMend', 'B3')
    : null;
}

/**
 * B3: the points that each of a side's commanders has left after some commands, shared among them as cheaply as can
 * be; nothing if they cannot pay. Transfers come first, so that the points passed can be spent at once.
 */
export function pointsAfter(
  content: Content,
  board: Board,
  seat: Seat,
  gifts: readonly Gift[],
): number[] | undefined {
  const commanders = commandersOf(board, seat);
  let purses = [commanders.map(({ points }) => points)];
  for (const { piece } of [
    ...gifts.filter(({ thing }) => thing === 'transfer'),
    ...gifts.filter(({ thing }) => thing !== 'transfer'),
  ]) {
    const unit = findPiece(board, piece)!;
    const receiver = commanders.indexOf(unit);
    const next: number[][] = [];
    for (const [payer, commander] of commanders.entries()) {
      const cost = costFrom(content, commander, unit);
      for (const purse of purses) {
        if (payer === receiver || purse[payer]! < cost) continue;
        const after = purse.map(
          (points, index) => points - (index === payer ? cost : 0) + Number(index === receiver),
        );
        if (!next.some((other) => other.every((points, index) => points >= after[index]!))) next.push(after);
      }
    }
    purses = next;
  }
  const chief = commanders.indexOf(chiefOf(content, board, seat));
  return purses.sort((a, b) => sum(b) - sum(a) || b[chief]! - a[chief]!)[0];
}

export function pointsOf(board: Board, seat: Seat): number {
  return sum(commandersOf(board, seat).map(({ points }) => points));
}

export function giftsRefusal(
  content: Content,
  board: Board,
  seat: Seat,
  gifts: readonly Gift[],
): Refusal | null {
  for (const { thing, piece } of gifts) {
    const bar = commandBar(findPiece(board, piece)!, thing);
    if (bar) return { ...bar, piece };
  }
  if (gifts.length === 0 || pointsAfter(content, board, seat, gifts)) return null;
  return refuse('noPoints', 'B3', { about: { points: pointsOf(board, seat) } });
}
