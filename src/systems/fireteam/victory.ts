import { lastStanding, seatAhead, standings } from '../../engine/contests.ts';
import type { Result } from '../../engine/rules.ts';
import { otherSeat, type Seat } from '../../engine/seats.ts';
import type { Body } from '../../field/body.ts';
import { INCH } from '../../field/length.ts';
import type { Point } from '../../field/point.ts';
import { squaredBetween } from '../../field/range.ts';
import type { Content } from './pack/content.ts';
import { unitAt, type Board } from './state.ts';

export function isAt({ settings }: Content, body: Body, objective: Point): boolean {
  const reach = settings.objectiveReach * INCH + body.width / 2;
  return squaredBetween(body, objective) <= reach * reach;
}

/** F2: the side that has more figures at an objective. */
export function holderOf(content: Content, { units }: Board, objective: Point): Seat | null {
  let lead = 0;
  for (const { seat, figures } of units)
    for (const figure of figures) if (isAt(content, figure, objective)) lead += seat === 0 ? 1 : -1;
  return seatAhead(lead);
}

export function objectivesHeld(content: Content, board: Board, seat: Seat): number {
  return content.objectives.filter((objective) => holderOf(content, board, objective) === seat).length;
}

/** F2: a figure is worth its share of its unit's cost. */
export function worthOf({ kinds }: Content, slot: number): number {
  const { cost, figures } = kinds[slot]!.entry;
  return cost / figures;
}

/** F2: the enemy figures that a side has removed, and the ground that it has held. */
export function scoreOf(content: Content, board: Board, seat: Seat): number {
  let slain = 0;
  for (const { slot, seat: theirs, ids } of content.profiles)
    if (theirs !== seat)
      slain += Math.round(worthOf(content, slot) * (ids.length - (unitAt(board, slot)?.figures.length ?? 0)));
  return slain + board.ground[seat];
}

export function resultOnPoints(content: Content, board: Board): Result {
  const { leader: seat, high, low } = standings((each) => scoreOf(content, board, each));
  if (seat === null) return { winner: null, reason: 'level', rule: 'F2', about: { score: high } };
  return {
    winner: content.sides[seat]!,
    reason: 'points',
    rule: 'F2',
    about: { high, low, ground: board.ground[seat] },
  };
}

/** F2: a side with nothing left loses at once. */
export function resultIfWipedOut(content: Content, board: Board): Result | null {
  const { units } = board;
  if (units.length === 0) return resultOnPoints(content, board);
  const seat = lastStanding(units);
  if (seat === null) return null;
  return {
    winner: content.sides[seat]!,
    reason: 'wipedOut',
    rule: 'F2',
    about: { side: content.scenario.sides[otherSeat(seat)]!.name },
  };
}
