import { turnBetween } from '../../../field/angle.ts';
import { offsetFrom, outerRadius, within } from '../../../field/body.ts';
import { CONTACT, inches, type Length } from '../../../field/length.ts';
import { poseOf } from '../../../field/path.ts';
import { distance, type Pose } from '../../../field/point.ts';
import type { MoveAnswer } from '../../../engine/questions.ts';
import { activeIn } from '../activation.ts';
import { attackRefusal, outflanks, type Holder } from '../attacks.ts';
import type { AttackKind } from '../pack/content.ts';
import { afterMoves, cardsToLeave, type Mover } from '../movement.ts';
import type { Unit } from '../state.ts';
import { dressed } from '../versions/flanks.ts';
import {
  ahead,
  endOf,
  levelsWith,
  manoeuvresFrom,
  mayGoOn,
  sidestep,
  steeredCharge,
} from '../versions/manoeuvres.ts';
import { estimate, FROM_BEHIND, FRONTAL } from './estimate.ts';
import { Posture } from './posture.ts';
import { awaited, gainOf, gainOfReserving, type Prospect } from './prospects.ts';
import type { Survey } from './survey.ts';
import { TACTICS } from './tactics.ts';

export interface ScoredOrder {
  answer: MoveAnswer;
  score: number;
}

/** What a captain takes trouble over. The lab's captains each neglect one thing, to show what it is worth. */
export interface Habits {
  keepsLine: boolean;
  turns: boolean;
}

export const GOOD_HABITS: Habits = { keepsLine: true, turns: true };

/** Some moves, and what it is worth to end there, or to go on from there as well as can be. */
interface Route {
  legs: Pose[];
  score: number;
  onward: number;
  from?: Route;
}

/** How many of the best routes of each length are taken further. */
const FOLLOWED = 2;
/** Between equal places it saves its moves. */
const A_MOVE = 0.01;
/** An even melee is worth fighting, or two lines would stand nose to nose until nightfall. */
const PRESSING = 0.6;

function nextMoves(mover: Mover, legs: readonly Pose[], { turns }: Habits): Pose[] {
  const from = endOf(mover, legs);
  const going = manoeuvresFrom(mover, from).filter(({ facing }) => turns || facing === from.facing);
  const blocked = !going.some(({ facing }) => facing === from.facing);
  const backing = blocked ? [sidestep(mover, from, offsetFrom(from, 0, -mover.reach))] : [];
  const levels = mover.content.guardsFlanks ? levelsWith(mover, from) : [];
  const dressing = levels
    .filter((length) => length < mover.reach)
    .map((length) => ahead(mover, from, 0, length));
  return [...going, ...backing, ...dressing].filter((leg) => leg !== null);
}

function routesOf(mover: Mover, posture: Posture, habits: Habits, cardPrice: number): Route[] {
  const standing = posture.score(mover.unit);
  const routes: Route[] = [{ legs: [], score: standing, onward: standing }];
  for (let followed = routes.slice(); followed.length > 0;) {
    const longer = followed.flatMap((from) =>
      (mayGoOn(mover, from.legs) ? nextMoves(mover, from.legs, habits) : []).map((leg): Route => {
        const legs = [...from.legs, leg];
        const score = posture.score(leg) - A_MOVE * legs.length - cardPrice * cardsToLeave(mover, legs[0]!);
        for (let earlier: Route | undefined = from; earlier; earlier = earlier.from)
          earlier.onward = Math.max(earlier.onward, score);
        return { legs, score, onward: score, from };
      }),
    );
    routes.push(...longer);
    followed = longer.sort((a, b) => b.score - a.score).slice(0, FOLLOWED);
  }
  return routes;
}

/** Sizes up the attacks that the active unit could make after some moves. */
class Attacks {
  readonly orders: ScoredOrder[] = [];
  private readonly survey: Survey;
  private readonly mover: Mover;

  constructor(survey: Survey, mover: Mover) {
    this.survey = survey;
    this.mover = mover;
  }

  prospect(kind: AttackKind, arrived: Unit): Prospect {
    const { content, units, unit } = this.mover;
    return {
      kind,
      attacker: { ...this.survey.force(unit), unit: dressed(content, units, arrived) },
      length: 0,
    };
  }

  gain(prospect: Prospect, enemy: Unit): number {
    return gainOf(this.survey, prospect, enemy, this.survey.view.board.active!.momentum);
  }

  /** The attack, if it gains anything, and holding it for a friend, if that gains more. */
  add(prospect: Prospect, enemy: Unit, gain: number, { legs, score, onward }: Route): void {
    const { survey, mover } = this;
    if (gain > 0)
      this.orders.push({ answer: { legs, action: prospect.kind, target: enemy.id }, score: gain + onward });
    const { movesMade } = survey.view.board.active!;
    if (mover.moves + movesMade === 0 || gain >= survey.force(enemy).stake / 2) return;
    const reserving = gainOfReserving(survey, prospect, enemy);
    if (reserving <= Math.max(0, gain)) return;
    const made = legs.length + movesMade === 0 ? [poseOf(mover.unit)] : legs;
    this.orders.push({ answer: { legs: made, action: 'reserve', target: null }, score: reserving + score });
  }
}

function addShots(
  attacks: Attacks,
  mover: Mover,
  { hand }: Holder,
  routes: readonly Route[],
  enemy: Unit,
  range: Length,
): void {
  const { content, units, unit } = mover;
  const gains = new Map<number, number>();
  let best: { prospect: Prospect; gain: number; route: Route } | undefined;
  for (const route of routes) {
    const { legs } = route;
    if (!within(endOf(mover, legs), enemy, range) || (legs[0] && cardsToLeave(mover, legs[0]) > 0)) continue;
    const arrived = afterMoves(units, unit, legs);
    if (attackRefusal(content, units, { unit: arrived, hand }, 'shoot', enemy)) continue;
    const prospect = attacks.prospect('shoot', arrived);
    // Shots that are alike in these are taken to be worth the same.
    const kind =
      +arrived.moved + 2 * +outflanks(content, arrived, enemy) + 4 * +within(arrived, enemy, range / 2);
    const gain = gains.get(kind) ?? attacks.gain(prospect, enemy);
    gains.set(kind, gain);
    if (!best || gain + route.onward > best.gain + best.route.onward) best = { prospect, gain, route };
  }
  if (best) attacks.add(best.prospect, enemy, best.gain, best.route);
}

function isWorthCharging(survey: Survey, { unit, moves, reach }: Mover, enemy: Unit): boolean {
  if (!within(unit, enemy, moves * reach + CONTACT)) return false;
  const how = unit.behind.includes(enemy.id) ? FROM_BEHIND : FRONTAL;
  return (
    awaited(survey, 'melee', unit, enemy) ||
    estimate(survey, 'melee', survey.sketch(unit), survey.sketch(enemy), how) > 3 * TACTICS.hopeless
  );
}

/** The active unit with only those that its moves could come near, which makes each far quicker to check. */
function amongNeighbours(mover: Mover): Mover {
  const { content, unit, moves, reach } = mover;
  if (content.settings.unitsBlockSight) return mover;
  const furthest = moves * reach + 2 * inches(content.settings.neighbourGap) + outerRadius(unit);
  return {
    ...mover,
    units: mover.units.filter((other) => distance(unit, other) <= furthest + outerRadius(other)),
  };
}

/** A30, A33: every attack in reach and a few dozen places to end on, the best first. */
export function steeredOrders(survey: Survey, habits = GOOD_HABITS): ScoredOrder[] {
  const { holder, mover: active } = activeIn(survey.content, survey.view);
  const { unit, units } = active;
  const mover = amongNeighbours(active);
  const { range, cheapest } = survey.force(unit).rating;
  const posture = new Posture(survey, mover, habits.keepsLine);
  const routes = routesOf(mover, posture, habits, cheapest);
  const attacks = new Attacks(survey, mover);
  for (const enemy of survey.view.board.active!.attacked ? [] : units) {
    if (enemy.side === unit.side) continue;
    if (range > 0 && within(unit, enemy, range + mover.moves * mover.reach))
      addShots(attacks, mover, holder, routes, enemy, range);
    const legs = isWorthCharging(survey, mover, enemy) ? steeredCharge(mover, enemy) : null;
    if (!legs || (!habits.turns && legs.some(({ facing }) => turnBetween(unit.facing, facing) !== 0)))
      continue;
    const prospect = attacks.prospect('melee', afterMoves(units, unit, legs));
    const score = posture.score(prospect.attacker.unit, enemy);
    attacks.add(prospect, enemy, attacks.gain(prospect, enemy) + PRESSING, { legs, score, onward: score });
  }
  const stands = routes.map(({ legs, score }): ScoredOrder => {
    const paused = legs.length > 0 && mover.moves > 1 && cardsToLeave(mover, legs[0]!) > 0;
    return { answer: { legs, action: paused ? null : 'finish', target: null }, score };
  });
  return [...attacks.orders, ...stands].sort((a, b) => b.score - a.score);
}
