import { travel, type Point } from '../../../field/point.ts';
import type { AttackKind } from '../pack/content.ts';
import { movedTo } from '../movement.ts';
import type { Unit } from '../state.ts';
import { FACT } from '../vocabulary.ts';
import { contactDistance } from './contact.ts';
import { forecast } from './forecast.ts';
import type { Force } from './force.ts';
import type { Survey } from './survey.ts';

/** A unit supposed to have gone to a point in order to attack, having started behind its target or not. */
export function supposed(force: Force, at: Point, target: Unit, behind: boolean): Force {
  const { unit, hand, rating, last, stake } = force;
  const there = movedTo(unit, at, unit.facing);
  there.moved = there.charged = unit.moved || at !== unit;
  there.behind = behind ? [target.id] : [];
  return { unit: there, hand, rating, last, stake };
}

export const FRONTAL = 0;
export const FROM_BEHIND = 1;
export const WITH_MOMENTUM = 2;

const ORIGIN: Point = { x: 0, y: 0 };

/**
 * What one sketch would gain by moving up and attacking another on open ground.
 * `how` is `FRONTAL` or `FROM_BEHIND`, and may add `WITH_MOMENTUM`.
 */
export function estimate(survey: Survey, kind: AttackKind, from: Force, to: Force, how: number): number {
  const { estimates } = survey.tables;
  const circumstances =
    how |
    (kind === 'shoot' ? 4 : 0) |
    (from.last ? 8 : 0) |
    (to.last ? 16 : 0) |
    (to.unit.moved && to.hand.asksAbout & (FACT.moved | FACT.notMoved) ? 32 : 0);
  const known = estimates.get(from.rating.id, to.rating.id, circumstances);
  if (!Number.isNaN(known)) return known;
  return estimates.set(
    from.rating.id,
    to.rating.id,
    circumstances,
    onOpenGround(survey, kind, from, to, how),
  );
}

function onOpenGround({ tables }: Survey, kind: AttackKind, from: Force, to: Force, how: number): number {
  const behind = (how & FROM_BEHIND) !== 0;
  const { hand, rating, last, stake } = to;
  const target = { unit: movedTo(to.unit, ORIGIN, 0), hand, rating, last, stake };
  const apart = contactDistance(from.unit, to.unit) + (kind === 'shoot' ? (from.rating.range * 3) / 4 : 0);
  const attacker = supposed(from, travel(ORIGIN, behind ? 180 : 0, apart), to.unit, behind);
  attacker.unit.carried = target.unit.carried = 0;
  return forecast(tables, tables.openGround, kind, [attacker], target, (how & WITH_MOMENTUM) !== 0);
}
