import { lastStanding, standings } from '../../engine/contests.ts';
import type { Result } from '../../engine/rules.ts';
import { otherSeat, type Seat } from '../../engine/seats.ts';
import { gapToPoint, type Body } from '../../field/body.ts';
import { INCH } from '../../field/length.ts';
import type { Point } from '../../field/point.ts';
import type { Content } from './pack/content.ts';
import type { Board, Unit } from './state.ts';

export function isAt({ settings }: Content, body: Body, objective: Point): boolean {
  return gapToPoint(body, objective) <= settings.objectiveReach * INCH;
}

/** P1: only men on their feet take ground. */
export function takesGround({ kinds }: Content, unit: Unit): boolean {
  return !kinds[unit.slot]!.vehicle && unit.aboard === null;
}

/** P1: the side that has men at an objective, if the other has none. */
export function holderOf(content: Content, { units }: Board, objective: Point): Seat | null {
  const near = units.filter((unit) => takesGround(content, unit) && isAt(content, unit, objective));
  return near.length > 0 && near.every(({ seat }) => seat === near[0]!.seat) ? near[0]!.seat : null;
}

export function objectivesHeld(content: Content, board: Board, seat: Seat): number {
  return content.objectives.filter((objective) => holderOf(content, board, objective) === seat).length;
}

/** P1: the cost of the enemies that a side has removed, and its objectives. */
export function scoreOf(content: Content, board: Board, seat: Seat): number {
  let score = objectivesHeld(content, board, seat) * content.settings.objectiveScore;
  for (const { slot } of board.lost)
    if (content.profiles[slot]!.seat !== seat) score += content.kinds[slot]!.entry.cost;
  return score;
}

export function resultOnPoints(content: Content, board: Board): Result {
  const { leader: seat, high, low } = standings((each) => scoreOf(content, board, each));
  if (seat === null) return { winner: null, reason: 'level', rule: 'P1', about: { score: high } };
  const about = {
    high,
    low,
    objectives: objectivesHeld(content, board, seat),
    units: board.lost.filter(({ slot }) => content.profiles[slot]!.seat !== seat).length,
  };
  return { winner: content.sides[seat]!, reason: 'points', rule: 'P1', about };
}

/** P1: a side with nothing left loses at once. */
export function resultIfWipedOut(content: Content, { units }: Board): Result | null {
  const seat = lastStanding(units);
  if (seat === null) return null;
  return {
    winner: content.sides[seat]!,
    reason: 'wipedOut',
    rule: 'P1',
    about: { side: content.scenario.sides[otherSeat(seat)]!.name },
  };
}
