import { best } from '../../../bots/best.ts';
import type { MoveAnswer } from '../../../engine/questions.ts';
import { within } from '../../../field/body.ts';
import { INCH, type Length } from '../../../field/length.ts';
import { bearing, distance, type Point, type Pose } from '../../../field/point.ts';
import { activeIn } from '../activation.ts';
import { chargeRoute, firingRoute } from '../approaches.ts';
import type { Holder } from '../attacks.ts';
import type { Content } from '../pack/content.ts';
import { afterMoves, cardsToLeave, laneRefusal, type Mover } from '../movement.ts';
import { march, waysRound } from '../routes.ts';
import type { Board, Unit } from '../state.ts';
import { crossingFrom } from '../versions/crossings.ts';
import type { Barrier } from '../versions/obstacles.ts';
import { bearerOf, exitsOf, isAtExit, mayTakeUp, reachesPrize } from '../versions/prize.ts';
import { wayOver } from './daring.ts';
import { gainOf } from './prospects.ts';
import type { ScoredOrder } from './steered-orders.ts';
import type { Survey } from './survey.ts';
import { wayTo, type Way } from './ways.ts';

/** In the currency of `TACTICS`. */
const RAID = {
  /** Getting on with its errand: for the bearer, for the raider nearest the prize, and for anyone else. */
  bearing: 8,
  fetching: 1.5,
  errand: 0.2,
  takingUp: 12,
  winning: 100,
  /** What an attack gains besides: on the bearer, on a guard that denies the prize, and on any raider. */
  onBearer: 6,
  onKeeper: 4,
  onRaider: 1.5,
};

/** So much marching is as bad as a cost of 1. */
const MARCH_A_POINT: Length = 3 * INCH;
/** A guard leaves its post for a raider who is no further round than this, and the prize's keeper for one this near it. */
const LEASH: Length = 12 * INCH;
const KEEPER_LEASH: Length = 4 * INCH;

function nearestTo<Place extends Point>(point: Point, places: readonly Place[]): Place {
  return best(places, (place) => -distance(point, place))!;
}

/** Where a unit is wanted, how much, and how far round it would go to get there. */
interface Errand {
  goal: Point;
  worth: number;
  longest: number;
  /** It stays by the prize. */
  keeps?: boolean;
}

function errandOf({ content, view: { board } }: Survey, unit: Unit): Errand {
  const prize = board.prize!;
  const bearer = bearerOf(board);
  const enemies = board.units.filter(({ side }) => side !== unit.side);
  const first =
    nearestTo(
      prize,
      board.units.filter(({ side }) => side === unit.side),
    ) === unit;
  const errand = (goal: Point, worth = RAID.errand): Errand => ({ goal, worth, longest: Infinity });
  if (bearer === unit) return errand(nearestTo(unit, exitsOf(content)), RAID.bearing);
  if (unit.side === content.scenario.raiders)
    return bearer ? errand(nearestTo(bearer, enemies)) : errand(prize, first ? RAID.fetching : RAID.errand);
  if (bearer) return errand(bearer, RAID.fetching);
  if (first) return { ...errand(prize, RAID.fetching), keeps: true };
  return { ...errand(nearestTo(unit, enemies)), longest: LEASH };
}

/** Along a way as far as its moves go, stepping round an enemy that stands in it. */
function follow(mover: Mover, { points, site }: Way): Pose[] {
  const { content, units, unit } = mover;
  const legs: Pose[] = [];
  for (const point of points) {
    const from = legs.at(-1) ?? unit;
    const crossing = site && crossingFrom(content, units, afterMoves(units, unit, legs));
    if (crossing && 'barrier' in crossing && crossing.barrier === site.barrier) break;
    const blocker = units.find(({ id }) => id === laneRefusal(content, units, unit, from, point)?.piece);
    if (blocker && distance(blocker, point) > unit.width) {
      const corner = best(
        waysRound(mover, from, point),
        (some) => -distance(from, some) - distance(some, point),
      )!;
      march(mover, legs, corner, bearing(corner, point));
    }
    march(mover, legs, point, bearing(from, point));
    if (distance(legs.at(-1) ?? unit, point) > INCH) break;
  }
  return legs;
}

function errandOrders(survey: Survey, mover: Mover, errand: Errand): ScoredOrder[] {
  const { content, units, unit } = mover;
  const { board } = survey.view;
  const overs = new Map<Barrier, ReturnType<typeof wayOver>>();
  const over = (barrier: Barrier): ReturnType<typeof wayOver> =>
    overs.get(barrier) ?? overs.set(barrier, wayOver(survey, unit, barrier)).get(barrier)!;
  const tollOf = (barrier: Barrier): number => mover.reach + MARCH_A_POINT * over(barrier).cost;
  const way = mover.moves > 0 ? wayTo(content, units, unit, errand.goal, tollOf) : undefined;
  if (!way || way.length > errand.longest) return [];

  const legs = follow(mover, way);
  const arrived = afterMoves(units, unit, legs);
  const leaving = legs[0] ? cardsToLeave(mover, legs[0]) : 0;
  const takes = mayTakeUp(content, board, arrived) ? RAID.takingUp : 0;
  const wins = board.prize!.bearer === unit.id && isAtExit(content, arrived) ? RAID.winning : 0;
  const score = errand.worth + takes + wins - leaving * survey.force(unit).rating.cheapest;
  const last = legs.at(-1);
  if (last && unit.round)
    last.facing = bearing(
      last,
      nearestTo(
        last,
        units.filter(({ side }) => side !== unit.side),
      ),
    );
  // It is asked again after moving, and may then have a shot.
  const going = last ? [{ answer: { legs, action: null, target: null }, score }] : [];
  if (!way.site) return going;
  return [
    { answer: { legs, action: over(way.site.barrier).action, target: null }, score: score + RAID.errand },
    ...going,
  ];
}

function bountyOn({ content, view: { board } }: Survey, enemy: Unit): number {
  const prize = board.prize!;
  if (enemy.side === content.scenario.raiders)
    return prize.bearer === enemy.id ? RAID.onBearer : RAID.onRaider;
  return prize.bearer === null && reachesPrize(content, enemy, prize) ? RAID.onKeeper : 0;
}

function attackOrders(survey: Survey, mover: Mover, holder: Holder, errand: Errand): ScoredOrder[] {
  const { units, unit, moves, reach } = mover;
  const { momentum } = survey.view.board.active!;
  const force = survey.force(unit);
  return units.flatMap((enemy) => {
    if (enemy.side === unit.side || !within(unit, enemy, moves * reach + force.rating.range + INCH))
      return [];
    const routes = [
      ['melee', chargeRoute(mover, enemy, 1)],
      ['shoot', force.rating.range > 0 ? firingRoute(mover, holder, enemy) : null],
    ] as const;
    return routes.flatMap(([kind, legs]) => {
      if (!legs) return [];
      const attacker = { ...force, unit: afterMoves(units, unit, legs) };
      if (errand.keeps && legs.length > 0 && distance(attacker.unit, errand.goal) > KEEPER_LEASH) return [];
      const gain =
        gainOf(survey, { kind, attacker, length: 0 }, enemy, momentum) +
        bountyOn(survey, enemy) / (kind === 'shoot' ? 3 : 1);
      // An attack from where it stands leaves its moves for the errand.
      const score = gain + (legs.length === 0 ? errand.worth + RAID.errand : 0);
      return gain > 0 ? { answer: { legs, action: kind, target: enemy.id }, score } : [];
    });
  });
}

/** A32: what the active figure might do about the prize, or about those in its way, the best first. */
export function raidOrders(survey: Survey): ScoredOrder[] {
  const { holder, mover } = activeIn(survey.content, survey.view);
  const { unit, units } = mover;
  const errand = errandOf(survey, unit);
  const attacks = survey.view.board.active!.attacked ? [] : attackOrders(survey, mover, holder, errand);
  const facing = bearing(
    unit,
    nearestTo(
      unit,
      units.filter(({ side }) => side !== unit.side),
    ),
  );
  const watch: MoveAnswer = { legs: [{ x: unit.x, y: unit.y, facing }], action: 'finish', target: null };
  const watching =
    unit.round && mover.moves > 0 && facing !== unit.facing ? [{ answer: watch, score: 0 }] : [];
  const standing = mayTakeUp(survey.content, survey.view.board, unit) ? RAID.takingUp : -RAID.errand;
  return [
    ...attacks,
    ...errandOrders(survey, mover, errand),
    ...watching,
    { answer: { ...watch, legs: [] }, score: standing },
  ].sort((a, b) => b.score - a.score);
}

/** What each turn that the raiders have in hand is worth, and about how far a raider gets in one. */
const SPARE_TURN = 5;
const A_TURN: Length = 6 * INCH;

/** A32: how well the raid is going, by the turns that would be left over if nothing more hindered it. */
export function raidLead(content: Content, board: Board): number {
  const prize = board.prize!;
  const raiders = board.units.filter(({ side }) => side === content.scenario.raiders);
  const fetching =
    prize.bearer === null && raiders.length > 0 ? distance(nearestTo(prize, raiders), prize) + A_TURN : 0;
  const carrying = distance(prize, nearestTo(prize, exitsOf(content)));
  return SPARE_TURN * (content.settings.turns - board.turn - (fetching + carrying) / A_TURN);
}
