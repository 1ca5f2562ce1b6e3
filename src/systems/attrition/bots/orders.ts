import { best, bestFirst } from '../../../bots/best.ts';
import type { Candidate } from '../../../bots/foresight.ts';
import type { Desk } from '../../../engine/player.ts';
import type { MoveAnswer } from '../../../engine/questions.ts';
import { bodyAt } from '../../../field/body.ts';
import { bodiesNear } from '../../../field/nearby.ts';
import { poseOf } from '../../../field/path.ts';
import { distance, toward, type Point, type Pose } from '../../../field/point.ts';
import { activeIn } from '../activation.ts';
import { chargeRoute, firingRoute } from '../approaches.ts';
import { rangeOf, type Holder } from '../attacks.ts';
import { cardsToLeave, enemyTouching, standingRefusal, type Mover } from '../movement.ts';
import { march, waysRound } from '../routes.ts';
import { findUnit, type Attrition, type Unit } from '../state.ts';
import { estimate, WITH_MOMENTUM } from './estimate.ts';
import { Ground, type Stand } from './ground.ts';
import { approachOf, awaited, gainOf, gainOfReserving, prospectOf, type Prospect } from './prospects.ts';
import type { Rating } from './ratings.ts';
import type { Survey } from './survey.ts';
import { TACTICS } from './tactics.ts';
import { firstLegal as firstLegalOf, versionOrders, withPassing } from './version-orders.ts';

/** Something that the active unit might do. Its route is looked for only if nothing scores better. */
interface Order {
  score: number;
  attack: { prospect: Prospect; enemy: Unit; reserve: boolean } | null;
  stand: Stand;
}

const MELEE = ['melee'] as const;
const BOTH = ['melee', 'shoot'] as const;
const FINISH: MoveAnswer = { legs: [], action: 'finish', target: null };

/** Moves left after a shot take a unit on toward the best ground. */
function scoreAfterShot(
  ground: Ground,
  { moves, reach }: Mover,
  { length }: Prospect,
  stand: Stand,
  bestStand: () => Stand,
): number {
  const spare = (moves - Math.ceil(length / Math.max(1, reach))) * reach;
  if (spare <= 0) return stand.score;
  return Math.max(
    stand.score,
    (length === 0 ? bestStand() : ground.stand(toward(stand.at, bestStand().at, spare))).score,
  );
}

/** An attack within reach, with a first estimate of its gain. */
interface Glance {
  prospect: Prospect;
  enemy: Unit;
  score: number;
}

/** The most promising first. */
function attacksInReach(survey: Survey, { units, unit, moves, reach, leaveCards }: Mover): Glance[] {
  const force = survey.force(unit);
  const shoots = force.rating.range > 0 && (leaveCards === 0 || !enemyTouching(units, unit.side, unit));
  const momentum = survey.view.board.active!.momentum ? WITH_MOMENTUM : 0;
  const glances: Glance[] = [];
  for (const enemy of survey.enemiesOf(unit.side)) {
    for (const kind of shoots ? BOTH : MELEE) {
      const prospect = prospectOf(survey, force, moves * reach, kind, enemy);
      if (!prospect) continue;
      const how = approachOf(prospect) | momentum;
      glances.push({
        prospect,
        enemy,
        score: estimate(survey, kind, survey.sketch(unit), survey.sketch(enemy), how),
      });
    }
  }
  return bestFirst(glances);
}

function attackOrders(survey: Survey, mover: Mover, ground: Ground, bestStand: () => Stand): Order[] {
  const { momentum, movesMade } = survey.view.board.active!;
  const mayReserve = mover.moves + movesMade > 0;
  const orders: Order[] = [];
  let studied = false;
  let most = 0;
  for (const { prospect, enemy, score } of attacksInReach(survey, mover)) {
    const { kind } = prospect;
    // An estimate knows nothing of the friends that would join in.
    const joint = awaited(survey, kind, mover.unit, enemy);
    const closely = joint || (!studied && score >= TACTICS.hopeless);
    const gain = closely ? gainOf(survey, prospect, enemy, momentum) : score;
    studied ||= !joint;
    most = Math.max(most, gain);
    const reserving =
      mayReserve && most < survey.sketch(enemy).stake / 2 ? gainOfReserving(survey, prospect, enemy) : 0;
    // No attack is worth making at a loss.
    if (gain <= 0 && reserving <= 0) continue;
    const stand = ground.stand(prospect.attacker.unit, kind === 'melee' ? enemy : undefined);
    if (reserving > gain)
      orders.push({ score: reserving + stand.score, attack: { prospect, enemy, reserve: true }, stand });
    if (gain <= 0) continue;
    const after = kind === 'shoot' ? scoreAfterShot(ground, mover, prospect, stand, bestStand) : stand.score;
    orders.push({ score: gain + after, attack: { prospect, enemy, reserve: false }, stand });
  }
  return orders;
}

function attackAnswer(
  mover: Mover,
  holder: Holder,
  movesMade: number,
  { prospect, enemy, reserve }: NonNullable<Order['attack']>,
): MoveAnswer | null {
  const legs = prospect.kind === 'melee' ? chargeRoute(mover, enemy, 1) : firingRoute(mover, holder, enemy);
  if (!legs) return null;
  if (!reserve) return { legs, action: prospect.kind, target: enemy.id };
  return {
    legs: legs.length + movesMade === 0 ? [poseOf(mover.unit)] : legs,
    action: 'reserve',
    target: null,
  };
}

function turnOnTheSpot({ content, units, unit, moves }: Mover, facing: number): Pose[] {
  const body = bodyAt(unit, unit, facing);
  return moves === 0 || facing === unit.facing || standingRefusal(content, units, unit, body)
    ? []
    : [poseOf(body)];
}

/** Straight there, or by the nearest corner of what is in the way. Null if it cannot get a third of the way. */
function movesTo(mover: Mover, { at, facing }: Stand): Pose[] | null {
  const { unit } = mover;
  const length = distance(unit, at);
  if (length === 0) {
    const turn = turnOnTheSpot(mover, facing);
    return turn[0] && cardsToLeave(mover, turn[0]) > 0 ? [] : turn;
  }
  const detour = (corner: Point): number => distance(unit, corner) + distance(corner, at);
  const corner = best(waysRound(mover, unit, at), (point) => -detour(point));
  const legs = march(mover, corner ? march(mover, [], corner, facing) : [], at, facing);
  const end = legs.at(-1);
  return end && 3 * distance(unit, end) >= length ? legs : null;
}

function standOrders({ unit, units, leaveCards }: Mover, stands: readonly Stand[], rating: Rating): Order[] {
  const leaving = leaveCards > 0 && enemyTouching(units, unit.side, unit) ? leaveCards * rating.cheapest : 0;
  return stands.map((stand) => ({
    score: stand.score - (stand.at === unit ? 0 : leaving),
    attack: null,
    stand,
  }));
}

function standAnswer(mover: Mover, stand: Stand): MoveAnswer | null {
  const legs = movesTo(mover, stand);
  if (!legs) return null;
  const paused = legs.length > 0 && mover.moves > 1 && cardsToLeave(mover, legs[0]!) > 0;
  return { legs, action: paused ? null : 'finish', target: null };
}

/** The active unit, among only those that its moves could meet or its shot could cross. */
function activeAmongNear(survey: Survey): { holder: Holder; mover: Mover } {
  const { content, view } = survey;
  const active = activeIn(content, view, survey.force(findUnit(view.board, view.board.active!.unit)!).hand);
  const { holder, mover } = active;
  const { unit, moves, reach } = mover;
  const shot = content.settings.unitsBlockSight ? rangeOf(content, holder) + unit.width : 0;
  mover.units = bodiesNear(mover.units, unit, moves * reach + unit.width + unit.depth + shot);
  return active;
}

/** Scores every attack within reach and half a dozen places to stand, and takes the best that has a legal route. */
function freeOrders(survey: Survey, desk: Desk<Attrition>): MoveAnswer {
  const { holder, mover } = activeAmongNear(survey);
  const { attacked, movesMade } = survey.view.board.active!;
  const ground = new Ground(survey, mover.unit);
  let scored: Stand[] | undefined;
  const stands = (): Stand[] => (scored ??= ground.stands(mover.moves * mover.reach));
  const firstLegal = (orders: Order[]): MoveAnswer | undefined => {
    for (const { attack, stand } of bestFirst(orders)) {
      const answer = attack ? attackAnswer(mover, holder, movesMade, attack) : standAnswer(mover, stand);
      if (answer && !desk.check(answer)) return answer;
    }
    return undefined;
  };

  const attacks = attacked ? [] : attackOrders(survey, mover, ground, () => stands()[0]!);
  // An attack that beats anything that standing could gain spares the search for places.
  const compelling = ({ score }: Order): boolean => score > ground.ceiling;
  return (
    firstLegal(attacks.filter(compelling)) ??
    firstLegal([
      ...attacks.filter((order) => !compelling(order)),
      ...standOrders(mover, stands(), survey.force(mover.unit).rating),
    ]) ??
    FINISH
  );
}

export function giveOrders(survey: Survey, desk: Desk<Attrition>): MoveAnswer {
  const orders = versionOrders(survey);
  return withPassing(survey, desk, orders ? firstLegalOf(desk, orders) : freeOrders(survey, desk));
}

/** The best few orders that have a route, for the general to try. */
export function likelyOrders(survey: Survey, count: number): Candidate[] {
  const scored = versionOrders(survey);
  if (scored) return scored.slice(0, count);
  const { holder, mover } = activeAmongNear(survey);
  const { attacked, movesMade } = survey.view.board.active!;
  const ground = new Ground(survey, mover.unit);
  const stands = ground.stands(mover.moves * mover.reach);
  const orders = [
    ...(attacked ? [] : attackOrders(survey, mover, ground, () => stands[0]!)),
    ...standOrders(mover, stands, survey.force(mover.unit).rating),
  ];
  const candidates: Candidate[] = [];
  const places: Point[] = [];
  for (const { score, attack, stand } of bestFirst(orders)) {
    if (!attack && places.some((place) => distance(place, stand.at) < mover.unit.width)) continue;
    const answer = attack ? attackAnswer(mover, holder, movesMade, attack) : standAnswer(mover, stand);
    if (!answer) continue;
    if (!attack) places.push(stand.at);
    if (candidates.push({ answer, score }) === count) break;
  }
  return candidates;
}
