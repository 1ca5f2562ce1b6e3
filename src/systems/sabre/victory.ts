import { seatAhead, standings } from '../../engine/contests.ts';
import type { Result } from '../../engine/rules.ts';
import { otherSeat, SEATS, type Seat } from '../../engine/seats.ts';
import { gapToPoint, type Body } from '../../field/body.ts';
import type { Point } from '../../field/point.ts';
import { centimetres, type Content } from './pack/content.ts';
import type { Board } from './state.ts';

export function isAt({ settings }: Content, body: Body, objective: Point): boolean {
  return gapToPoint(body, objective) <= centimetres(settings.objectiveReach);
}

/** B11: the side with more bases there, those in flight aside. */
export function holderOf(content: Content, { units }: Board, objective: Point): Seat | null {
  let lead = 0;
  for (const unit of units)
    if (unit.nerve !== 'fleeing' && isAt(content, unit, objective))
      lead += unit.seat === 0 ? unit.bases : -unit.bases;
  return seatAhead(lead);
}

export function objectivesHeld(content: Content, board: Board, seat: Seat): number {
  return content.objectives.filter((objective) => holderOf(content, board, objective) === seat).length;
}

/** B11: the cost of what a side has lost, base by base. */
export function lossesOf({ profiles, settings }: Content, board: Board, seat: Seat): number {
  let losses = 0;
  for (const { slot } of board.lost)
    if (profiles[slot]!.seat === seat) losses += profiles[slot]!.kind.entry.cost;
  for (const unit of board.units) {
    if (unit.seat !== seat) continue;
    const { cost, bases } = profiles[unit.slot]!.kind.entry;
    const left = unit.nerve === 'fleeing' ? (unit.bases * (100 - settings.fleeingPercent)) / 100 : unit.bases;
    losses += Math.round((cost * (bases - left)) / bases);
  }
  return losses;
}

export function scoreOf(content: Content, board: Board, seat: Seat): number {
  return (
    lossesOf(content, board, otherSeat(seat)) +
    objectivesHeld(content, board, seat) * content.settings.objectiveScore
  );
}

function isBroken(content: Content, board: Board, seat: Seat): boolean {
  const troops = content.profiles.filter((profile) => profile.seat === seat && !profile.kind.commander);
  const cost = troops.reduce((total, { kind }) => total + kind.entry.cost, 0);
  if (troops.every(({ slot }) => board.lost.some((loss) => loss.slot === slot))) return true;
  return cost > 0 && 100 * lossesOf(content, board, seat) >= cost * content.settings.breakPercent;
}

/** B1, B11: a broken force loses at once. If both break, or the turns run out, the score decides. */
export function resultOf(content: Content, board: Board): Result | null {
  const { sides, scenario, settings } = content;
  const broken = SEATS.filter((seat) => isBroken(content, board, seat));
  if (broken.length === 1) {
    const about = { side: scenario.sides[broken[0]!]!.name, percent: settings.breakPercent };
    return { winner: sides[otherSeat(broken[0]!)]!, reason: 'broken', rule: 'B11', about };
  }
  if (broken.length === 0 && board.turn < settings.turns) return null;
  const { leader: seat, high, low } = standings((each) => scoreOf(content, board, each));
  if (seat === null) return { winner: null, reason: 'level', rule: 'B11', about: { score: high } };
  const about = {
    high,
    low,
    objectives: objectivesHeld(content, board, seat),
    losses: lossesOf(content, board, otherSeat(seat)),
  };
  return { winner: sides[seat]!, reason: 'points', rule: 'B11', about };
}
