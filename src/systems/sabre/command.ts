import { bestFew } from '../../bots/best.ts';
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

/** The points that each of a side's commanders has, in their order. */
type Purse = number[];

/** B2 never allows more commanders than this. With more, only the richest few ways of paying are followed. */
const MOST_COMMANDERS = 4;
const RICHEST = 6;

/** B3: what could be left after one more command, by who pays for it. A way that is no better than another is dropped. */
export function paying(
  content: Content,
  commanders: readonly Unit[],
  purses: readonly Purse[],
  unit: Unit,
): Purse[] {
  const receiver = commanders.indexOf(unit);
  const next: Purse[] = [];
  for (let payer = 0; payer < commanders.length; payer++) {
    const cost = costFrom(content, commanders[payer]!, unit);
    for (const purse of purses) {
      if (payer === receiver || purse[payer]! < cost) continue;
      const after = purse.with(payer, purse[payer]! - cost);
      if (receiver >= 0) after[receiver]!++;
      if (!next.some((other) => other.every((points, index) => points >= after[index]!))) next.push(after);
    }
  }
  return commanders.length > MOST_COMMANDERS ? bestFew(next, RICHEST, sum) : next;
}

/** B3: the same for several commands. Transfers come first, so that the points passed can be spent at once. */
export function pursesAfter(content: Content, board: Board, seat: Seat, gifts: readonly Gift[]): Purse[] {
  const commanders = commandersOf(board, seat);
  let purses = [commanders.map(({ points }) => points)];
  for (const transfers of [true, false])
    for (const { thing, piece } of gifts)
      if ((thing === 'transfer') === transfers)
        purses = paying(content, commanders, purses, findPiece(board, piece)!);
  return purses;
}

/** B3: what is left after some commands, shared among the commanders as cheaply as can be; nothing if they cannot pay. */
export function pointsAfter(
  content: Content,
  board: Board,
  seat: Seat,
  gifts: readonly Gift[],
): Purse | undefined {
  const commanders = commandersOf(board, seat);
  const purses = pursesAfter(content, board, seat, gifts);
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
