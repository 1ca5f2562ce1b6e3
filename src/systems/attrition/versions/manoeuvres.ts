import { compass, turnBetween, type Degrees } from '../../../field/angle.ts';
import { aheadOf, bodyAt, gap, rightOf, touching, type Body } from '../../../field/body.ts';
import { FACES, squaredUp } from '../../../field/contact.ts';
import { CONTACT, INCH, inches, type Length } from '../../../field/length.ts';
import { poseOf } from '../../../field/path.ts';
import { bearing, distance, travel, type Point, type Pose } from '../../../field/point.ts';
import { wheelToward } from '../../../field/wheel.ts';
import { cardsToLeave, enemyTouching, legRefusal, type Mover } from '../movement.ts';
import { furthest } from '../routes.ts';
import type { Unit } from '../state.ts';
import { onFlankOf } from './flanks.ts';
import { HALF_TURN, sharpestTurn, turnCost, turned, turnLimit } from './steering.ts';

// Routes for units that must turn and go ahead (A30, A33). Each move that is returned is legal.

/** A move that has no room is shortened by this at least, and tried so many times at most. */
const BACK_OFF: Length = INCH / 2;
const TRIES = 5;
/** A point this near has been reached. */
const NEAR: Length = INCH / 2;
/** How many part-made charges are followed up. */
const MOST_APPROACHES = 8;
const MOST_LUNGES = 12;

export function endOf({ unit }: Mover, legs: readonly Pose[]): Body {
  const last = legs.at(-1);
  return last ? bodyAt(unit, last, last.facing) : unit;
}

/** A move that pays to leave contact must come alone. */
export function mayGoOn(mover: Mover, legs: readonly Pose[]): boolean {
  return legs.length < mover.moves && !(legs[0] && cardsToLeave(mover, legs[0]) > 0);
}

function clipped(mover: Mover, turn: Degrees): Degrees {
  const most = sharpestTurn(mover);
  return Math.max(-most, Math.min(most, turn)) + 0;
}

/** As much as one move allows of the turn that would leave a point straight ahead. */
function turnToward(mover: Mover, from: Body, point: Point): Degrees {
  const wheeling = mover.content.settings.wheels ? wheelToward(from, point) : undefined;
  return clipped(mover, wheeling ?? turnBetween(from.facing, bearing(from, point)));
}

function clearOfEnemy(mover: Mover, from: Body, to: Body): Pose | null {
  return legRefusal(mover, from, to) || enemyTouching(mover.units, mover.unit.side, to) ? null : poseOf(to);
}

/** A turn, and then ahead as far as it can up to a length, without touching an enemy. */
export function ahead(mover: Mover, from: Body, turn: Degrees, most: Length = mover.reach): Pose | null {
  const start = turned(mover.content, from, turn);
  const reach = Math.min(most, mover.reach - turnCost(mover.content, from, turn));
  const step = Math.max(BACK_OFF, Math.floor(reach / TRIES));
  const far =
    reach <= 0 ? start : furthest({ ...mover, reach }, start, travel(start, start.facing, 2 * reach));
  for (
    let length = distance(start, far), end = far;
    length > 0;
    end = travel(start, start.facing, (length -= step))
  ) {
    const leg = clearOfEnemy(mover, from, bodyAt(from, end, start.facing));
    if (leg) return leg;
  }
  return turn === 0 ? null : clearOfEnemy(mover, from, start);
}

export function aboutTurn(mover: Mover, from: Body): Pose | null {
  if (turnLimit(mover) < HALF_TURN) return null;
  return clearOfEnemy(mover, from, bodyAt(from, from, compass(from.facing + HALF_TURN)));
}

/** Sideways or back, keeping its facing. */
export function sidestep(mover: Mover, from: Body, toward: Point): Pose | null {
  const reach = Math.min(mover.reach, inches(mover.content.settings.sidestep));
  if (reach === 0) return null;
  return clearOfEnemy(mover, from, bodyAt(from, furthest({ ...mover, reach }, from, toward), from.facing));
}

/** A30: how far ahead it must go to stand level with each friend beside its lane that has acted, the nearest first. */
export function levelsWith({ unit, units }: Mover, from: Body): Length[] {
  return units
    .filter((friend) => friend.side === unit.side && friend.status !== 'ready')
    .filter(
      (friend) =>
        Math.abs(Math.abs(rightOf(from, friend)) - (from.width + friend.width) / 2) < from.width / 2,
    )
    .map((friend) => Math.round(aheadOf(from, friend) + (friend.depth - from.depth) / 2))
    .filter((length) => length > NEAR / 2)
    .sort((a, b) => a - b);
}

/** About how much marching it would take to reach a point, turning included. */
function remaining(mover: Mover, from: Pose, point: Point): number {
  const length = distance(from, point);
  const turn = Math.abs(turnBetween(from.facing, bearing(from, point)));
  return length <= NEAR ? 0 : length + (mover.reach * turn) / Math.max(1, sharpestTurn(mover));
}

/** Adds moves toward a point until it is reached, or none brings it nearer. */
export function headFor(mover: Mover, legs: Pose[], point: Point): Pose[] {
  while (mayGoOn(mover, legs)) {
    const from = endOf(mover, legs);
    const turn = turnToward(mover, from, point);
    const aside = Math.ceil(sharpestTurn(mover) / 2);
    const going = [...new Set([turn, clipped(mover, turn - aside), clipped(mover, turn + aside)])].map(
      (some) => ahead(mover, from, some, distance(turned(mover.content, from, some), point)),
    );
    let [chosen, least] = [null as Pose | null, remaining(mover, from, point) - NEAR / 2];
    for (const leg of [
      ...going,
      ahead(mover, from, turn, 0),
      sidestep(mover, from, point),
      aboutTurn(mover, from),
    ]) {
      const left = leg ? remaining(mover, leg, point) : Infinity;
      if (left < least) [chosen, least] = [leg, left];
    }
    if (!chosen) break;
    legs.push(chosen);
  }
  return legs;
}

/** Adds turns on the spot until it has a facing, or can turn no further. */
export function comeRound(mover: Mover, legs: Pose[], facing: Degrees): Pose[] {
  while (mayGoOn(mover, legs)) {
    const from = endOf(mover, legs);
    const turn = turnBetween(from.facing, facing);
    const quicker = HALF_TURN - Math.abs(turn) + sharpestTurn(mover) < Math.abs(turn);
    const leg = (quicker ? aboutTurn(mover, from) : null) ?? ahead(mover, from, clipped(mover, turn), 0);
    if (!leg) break;
    legs.push(leg);
  }
  return legs;
}

/** One move that ends flush against a face of an enemy. */
function squareUp(mover: Mover, from: Body, enemy: Unit): Pose[] {
  return FACES.flatMap((face, index) => {
    const turn = turnBetween(from.facing, enemy.facing + HALF_TURN + 90 * index);
    if (clipped(mover, turn) !== turn) return [];
    const goal = squaredUp(from, enemy, face, turned(mover.content, from, turn));
    return touching(goal, enemy) && !legRefusal(mover, from, goal) ? poseOf(goal) : [];
  });
}

/** One move straight on until some part touches an enemy. */
function lunge(mover: Mover, from: Body, enemy: Unit): Pose[] {
  return [...new Set([turnToward(mover, from, enemy), 0])].flatMap((turn) => {
    const start = turned(mover.content, from, turn);
    for (let [length, tries] = [0, 0]; length <= mover.reach && tries < MOST_LUNGES; tries++) {
      const body = bodyAt(from, travel(start, start.facing, length), start.facing);
      const apart = gap(body, enemy);
      if (apart <= CONTACT) return legRefusal(mover, from, body) ? [] : poseOf(body);
      length += apart;
    }
    return [];
  });
}

/** First moves of a charge: at the enemy, straight on, and into line with its nearest face. */
function approaches(mover: Mover, from: Body, enemy: Unit): Pose[] {
  const square = turnBetween(
    from.facing,
    enemy.facing + 90 * Math.round(turnBetween(enemy.facing, bearing(from, enemy)) / 90),
  );
  const turns = new Set([turnToward(mover, from, enemy), clipped(mover, square), 0]);
  const behind = Math.abs(turnBetween(from.facing, bearing(from, enemy))) > 90;
  return [
    ...[...turns].map((turn) => ahead(mover, from, turn)),
    behind ? aboutTurn(mover, from) : null,
  ].filter((leg) => leg !== null);
}

/** Moves into contact with an enemy: on its flank if that would count, and squared up if they can be. */
export function steeredCharge(mover: Mover, enemy: Unit): Pose[] | null {
  const { content, unit } = mover;
  if (touching(unit, enemy)) return [];
  const outflanks = unit.behind.includes(enemy.id);
  let [chosen, best] = [null as Pose[] | null, -1];
  let routes: Pose[][] = [[]];
  for (let made = 0; made < mover.moves; made++) {
    const open = routes.filter(
      (legs) => mayGoOn(mover, legs) && gap(endOf(mover, legs), enemy) <= (mover.moves - made) * mover.reach,
    );
    for (const legs of open) {
      const from = endOf(mover, legs);
      if (gap(from, enemy) > mover.reach) continue;
      for (const [neatness, close] of [
        [1, squareUp],
        [0, lunge],
      ] as const) {
        for (const leg of best < 2 + neatness ? close(mover, from, enemy) : []) {
          const merit = neatness + (!outflanks || onFlankOf(content, enemy, leg) ? 2 : 0);
          if (merit > best && cardsToLeave(mover, legs[0] ?? leg) === 0)
            [chosen, best] = [[...legs, leg], merit];
        }
      }
      if (best === 3) return chosen;
    }
    if (made + 1 < mover.moves)
      routes = open
        .flatMap((legs) => approaches(mover, endOf(mover, legs), enemy).map((leg) => [...legs, leg]))
        .slice(0, MOST_APPROACHES);
  }
  return chosen;
}

/** A spread of single moves: each way round, going on and standing, and an about-turn. */
export function manoeuvresFrom(mover: Mover, from: Body): Pose[] {
  const full = sharpestTurn(mover);
  const half = Math.ceil(full / 2);
  // A full wheel leaves nothing of the move, so only a unit that swings freely has the choice of standing.
  const standing = mover.content.settings.wheels
    ? []
    : [-full, full].map((turn) => ahead(mover, from, turn, 0));
  return [
    ahead(mover, from, 0, Math.floor(mover.reach / 2)),
    ...[0, -half, half, -full, full].map((turn) => ahead(mover, from, turn)),
    ...standing,
    aboutTurn(mover, from),
  ].filter((leg) => leg !== null);
}

/** The fewest moves, on the way to an enemy, after which a unit can shoot it. */
export function steeredFiring(
  mover: Mover,
  enemy: Unit,
  bears: (legs: readonly Pose[]) => boolean,
): Pose[] | null {
  const way = headFor(mover, [], enemy);
  const turning = comeRound(mover, [], bearing(mover.unit, enemy));
  const starts = [...way.keys(), way.length].flatMap((made) => [way.slice(0, made), turning.slice(0, made)]);
  for (const legs of starts) {
    if (bears(legs)) return legs;
    if (!mayGoOn(mover, legs)) continue;
    const from = endOf(mover, legs);
    const turns = [turnToward(mover, from, enemy), -sharpestTurn(mover), sharpestTurn(mover)];
    const last = [...turns.map((turn) => ahead(mover, from, turn, 0)), ...manoeuvresFrom(mover, from)].find(
      (leg) => leg && bears([...legs, leg]),
    );
    if (last) return [...legs, last];
  }
  return null;
}
