import type { Refusal } from '../../../engine/refusal.ts';
import { compass, turnBetween, type Degrees } from '../../../field/angle.ts';
import { aheadOf, bodyAt, offsetFrom, overlapping, rightOf, type Body } from '../../../field/body.ts';
import { CONTACT, inches, toInches, type Length } from '../../../field/length.ts';
import { distance } from '../../../field/point.ts';
import { obstacleUnder } from '../../../field/terrain.ts';
import { wheel, wheelCost, wheelWithin } from '../../../field/wheel.ts';
import { profileOf, type Content } from '../pack/content.ts';
import type { Unit } from '../state.ts';

// A30, A33: a steered unit turns, and then goes ahead. It wheels on a front corner, or else swings about its centre.

/** A unit about to move, among others, with the length of its move. */
interface Steered {
  content: Content;
  units: readonly Unit[];
  unit: Unit;
  reach: Length;
}

export const HALF_TURN: Degrees = 180;
/** Bearings are whole degrees, so a line along one is straight only to within this. */
const LEEWAY: Length = 2 * CONTACT;

function ruleOf({ settings }: Content): string {
  return settings.wheels ? 'A30' : 'A33';
}

export function turnLimit({ content, unit }: Steered): Degrees {
  return profileOf(content, unit).gold.turn ?? HALF_TURN;
}

/** The most that it turns in one move. */
export function sharpestTurn(mover: Steered): Degrees {
  const limit = turnLimit(mover);
  return mover.content.settings.wheels ? wheelWithin(mover.unit.width, limit, mover.reach) : limit;
}

export function turned({ settings }: Content, from: Body, turn: Degrees): Body {
  if (turn === 0) return from;
  return settings.wheels ? wheel(from, turn) : bodyAt(from, from, compass(from.facing + turn));
}

/** A30: a wheel is paid for by the path of its outer corner. */
export function turnCost({ settings }: Content, { width }: Body, turn: Degrees): Length {
  return settings.wheels ? wheelCost(width, turn) : 0;
}

/** A move in its two parts: what its turn costs, and where it then goes straight from. */
export interface Course {
  turning: Length;
  start: Body;
}

export function courseOf(mover: Steered, from: Body, to: Body): Course | Refusal {
  const { content } = mover;
  const { drift, sidestep } = content.settings;
  const rule = ruleOf(content);
  const turn = turnBetween(from.facing, to.facing);
  const limit = turnLimit(mover);
  if (Math.abs(turn) > limit)
    return { reason: 'tooSharp', rule: 'A33', about: { turn: Math.abs(turn), most: limit } };
  const length = distance(from, to);
  if (turn === 0 && length <= inches(sidestep)) return { turning: 0, start: from };
  // An about-turn is made by each man where he stands.
  if (turn === -HALF_TURN && length === 0) return { turning: 0, start: to };

  const start = turned(content, from, turn);
  const turning = turnCost(content, from, turn);
  if (turning > mover.reach)
    return { reason: 'wideWheel', rule, about: { length: toInches(turning), reach: toInches(mover.reach) } };
  const aside = Math.abs(rightOf(start, to));
  if (aside > Math.min(inches(drift), aheadOf(start, to)) + LEEWAY)
    return { reason: 'notAhead', rule, about: { wheels: String(content.settings.wheels), drift, sidestep } };
  return { turning, start };
}

/** A30: going ahead, a unit needs a lane as wide as its front. */
export function frontageRefusal({ content, units, unit }: Steered, start: Body, to: Body): Refusal | null {
  const [aside, ahead] = [rightOf(start, to), aheadOf(start, to)];
  if (ahead <= start.depth / 2) return null;
  const { x, y } = offsetFrom(start, aside / 2, ahead / 2 + start.depth / 4);
  const width = Math.max(CONTACT, start.width - Math.abs(aside) - LEEWAY);
  const lane: Body = { x, y, facing: start.facing, width, depth: ahead - start.depth / 2, round: false };
  const rule = ruleOf(content);
  const stops = (other: Unit): boolean =>
    other.side !== unit.side || (!content.settings.passThroughFriends && other.id !== unit.id);
  for (const other of units) {
    if (!stops(other) || !overlapping(lane, other)) continue;
    const reason = other.side === unit.side ? 'throughFriend' : 'throughEnemy';
    return { reason, rule, piece: other.id, about: { unit: profileOf(content, other).name } };
  }
  return obstacleUnder(profileOf(content, unit).field, lane) ? { reason: 'impassable', rule } : null;
}
