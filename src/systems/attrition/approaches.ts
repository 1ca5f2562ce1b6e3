import { bestFirst } from '../../bots/best.ts';
import { bodyAt, corners, gap, touching, type Body } from '../../field/body.ts';
import { behindFront, FACES, squaredUp, type Face } from '../../field/contact.ts';
import { CONTACT, type Length } from '../../field/length.ts';
import { bearing, distance, toward, travel, type Point, type Pose } from '../../field/point.ts';
import { canAttack, rangeOf, type Holder } from './attacks.ts';
import { profileOf } from './pack/content.ts';
import { afterMoves, cardsToLeave, movesRefusal, type Mover } from './movement.ts';
import { march, routeTo } from './routes.ts';
import type { Unit } from './state.ts';
import { headFor, steeredCharge, steeredFiring } from './versions/manoeuvres.ts';

/** Corners that a route may go round when a person plans it; a bot tries fewer. */
export const THOROUGH = 2;

/** An attack cannot follow, in the same answer, a move that pays to leave contact. */
function mayAttackAfter(mover: Mover, legs: readonly Pose[]): boolean {
  return legs.length === 0 || cardsToLeave(mover, legs[0]!) === 0;
}

export function isSteered({ content, unit }: Mover): boolean {
  return profileOf(content, unit).steered;
}

/** In contact with one face of an enemy. A disc has none (A32), so its four are taken from where the unit comes from. */
export function flushWith(unit: Unit, enemy: Unit, face: Face, near: Point): Body {
  if (!unit.round && !enemy.round) return squaredUp(unit, enemy, face, near);
  return squaredUp(unit, enemy.round ? bodyAt(enemy, enemy, bearing(enemy, near)) : enemy, face, enemy);
}

/** As far toward an enemy as its moves go. */
export function advanceOn(mover: Mover, enemy: Unit): Pose[] {
  return isSteered(mover) ? headFor(mover, [], enemy) : march(mover, [], enemy, bearing(mover.unit, enemy));
}

/**
 * Moves that bring a unit into contact with an enemy, squared up to the nearest face that it can
 * reach, and behind the enemy's front if that would count as a flank. `turns` bounds the search for detours.
 */
export function chargeRoute(mover: Mover, enemy: Unit, turns: number): Pose[] | null {
  const { unit } = mover;
  if (touching(unit, enemy)) return [];
  if (isSteered(mover)) return steeredCharge(mover, enemy);
  const furthest = mover.moves * mover.reach;
  const outflanks = unit.behind.includes(enemy.id);
  const penalty = (pose: Pose): Length =>
    distance(unit, pose) + (outflanks && !behindFront(enemy, pose) ? furthest : 0);
  const chargeNear = (points: readonly Point[]): Pose[] | null => {
    const reachable: { pose: Body; score: number }[] = [];
    for (const point of points) {
      for (const face of FACES) {
        const pose = flushWith(unit, enemy, face, point);
        if (distance(unit, pose) <= furthest) reachable.push({ pose, score: -penalty(pose) });
      }
    }
    for (const { pose } of bestFirst(reachable)) {
      const legs = routeTo(mover, pose, turns);
      if (legs && mayAttackAfter(mover, legs)) return legs;
    }
    return null;
  };
  if (turns < THOROUGH) return chargeNear([unit]);
  // A friend may hold the nearest stretch of a face, and leave one of its ends free.
  const ends = corners({ ...enemy, width: 4 * enemy.width, depth: 4 * enemy.width });
  const legs = chargeNear([unit]) ?? chargeNear(ends);
  return legs ? (centred(mover, enemy, legs) ?? legs) : lunge(mover, enemy);
}

/** The same charge lined up on the middle of the face, if that takes no more moves. */
function centred(mover: Mover, enemy: Unit, legs: readonly Pose[]): Pose[] | null {
  if (enemy.round) return null;
  const poses = FACES.map((face) => squaredUp(mover.unit, enemy, face, enemy));
  const middle = poses.find(({ facing }) => facing === legs.at(-1)!.facing)!;
  const route = routeTo(mover, middle, THOROUGH);
  return route && route.length <= legs.length && mayAttackAfter(mover, route) ? route : null;
}

/** Straight at an enemy until a corner touches, for a unit without the movement to square up. */
function lunge(mover: Mover, enemy: Unit): Pose[] | null {
  const { unit } = mover;
  const facing = bearing(unit, enemy);
  let body = bodyAt(unit, unit, facing);
  for (let apart = gap(body, enemy); apart > CONTACT; apart = gap(body, enemy)) {
    body = bodyAt(unit, toward(body, enemy, apart), facing);
  }
  const legs = routeTo(mover, body, 0);
  return legs && mayAttackAfter(mover, legs) ? legs : null;
}

/** How far inside its range a shooter stops, so that turning to face the target cannot put it outside. */
const MARGIN: Length = 60;

function canShootAfter(mover: Mover, { hand }: Holder, enemy: Unit, legs: readonly Pose[]): boolean {
  const unit = afterMoves(mover.units, mover.unit, legs);
  return mayAttackAfter(mover, legs) && canAttack(mover.content, mover.units, { unit, hand }, 'shoot', enemy);
}

/** The least movement straight at an enemy, or at so many degrees to either side, after which a unit can shoot it. */
export function firingRoute(
  mover: Mover,
  holder: Holder,
  enemy: Unit,
  angles: readonly number[] = [0],
): Pose[] | null {
  const { unit } = mover;
  if (canShootAfter(mover, holder, enemy, [])) return [];
  const range = rangeOf(mover.content, holder);
  const short = gap(bodyAt(unit, unit, bearing(unit, enemy)), enemy) - range + MARGIN;
  if (range === 0 || short > mover.moves * mover.reach + MARGIN) return null;
  if (isSteered(mover))
    return steeredFiring(mover, enemy, (legs) => canShootAfter(mover, holder, enemy, legs));
  const standOff = distance(unit, enemy) - Math.max(short, touching(unit, enemy) ? -range / 2 : 0);
  for (const angle of angles) {
    const heading = (bearing(enemy, unit) + angle + 360) % 360;
    const legs = march(mover, [], travel(enemy, heading, standOff), (heading + 180) % 360);
    if (legs.length > 0 && !movesRefusal(mover, legs) && canShootAfter(mover, holder, enemy, legs))
      return legs;
  }
  return null;
}
