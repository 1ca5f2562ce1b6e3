import { gap, touching } from '../../../field/body.ts';
import { CONTACT, INCH, type Length } from '../../../field/length.ts';
import { distance, toward } from '../../../field/point.ts';
import { roughLength, sightBlocker } from '../../../field/terrain.ts';
import { canAttack } from '../attacks.ts';
import type { AttackKind } from '../pack/content.ts';
import type { Unit } from '../state.ts';
import { onFlankOf } from '../versions/flanks.ts';
import { contactDistance } from './contact.ts';
import { estimate, FROM_BEHIND, FRONTAL, supposed, WITH_MOMENTUM } from './estimate.ts';
import { forecast } from './forecast.ts';
import type { Force } from './force.ts';
import type { Survey } from './survey.ts';
import { TACTICS } from './tactics.ts';

/** How wrong a gap can be when it is guessed from the distance between centres. */
const DOUBT: Length = 2 * INCH;

/** An attack that a unit could probably make if it activated now. */
export interface Prospect {
  kind: AttackKind;
  attacker: Force;
  /** How far it must go first. */
  length: Length;
}

/** Whether a march covers a length toward an enemy, and a shot from there has sight. */
function gets(
  survey: Survey,
  { unit, rating }: Force,
  march: Length,
  length: Length,
  kind: AttackKind,
  enemy: Unit,
): boolean {
  const { field } = survey.content;
  const slowed = length * rating.roughCost > march;
  if (length > march || (kind === 'melee' && !slowed)) return length <= march;
  const at = length <= 0 ? unit : toward(unit, enemy, length);
  if (slowed && length + (rating.roughCost - 1) * roughLength(field, unit, at) > march) return false;
  return kind === 'melee' || !sightBlocker(field, at, enemy);
}

/** Judged along the straight line alone; whether there is a route is found out only for the attack that is chosen. */
export function prospectOf(
  survey: Survey,
  force: Force,
  march: Length,
  kind: AttackKind,
  enemy: Unit,
): Prospect | null {
  const { unit, rating } = force;
  const reach = kind === 'melee' ? 0 : rating.range;
  if (kind === 'shoot' && reach === 0) return null;
  const apart = distance(unit, enemy) - contactDistance(unit, enemy) - reach;
  if (apart > march + DOUBT) return null;
  const length = apart < DOUBT ? Math.max(0, gap(unit, enemy) - Math.max(reach, CONTACT)) : apart;
  if (!gets(survey, force, march, length, kind, enemy)) return null;
  const started = survey.view.board.active?.unit === unit.id;
  const behind = started ? unit.behind.includes(enemy.id) : onFlankOf(survey.content, enemy, unit);
  return {
    kind,
    attacker: supposed(force, length === 0 ? unit : toward(unit, enemy, length), enemy, behind),
    length,
  };
}

/** A16: whether a unit has reserved this kind of attack, and can still make it on an enemy. */
function wouldJoin(survey: Survey, unit: Unit, kind: AttackKind, enemy: Unit): boolean {
  if (unit.status !== kind || unit.side === enemy.side) return false;
  if (kind === 'melee') return touching(unit, enemy);
  return canAttack(survey.content, survey.view.board.units, survey.force(unit), kind, enemy);
}

/** What a prospect is worth, with the friends that would join in. `roughly`, it goes by their sketches. */
export function gainOf(
  survey: Survey,
  { kind, attacker }: Prospect,
  enemy: Unit,
  momentum: boolean,
  roughly = false,
): number {
  const attackers = [attacker];
  for (const unit of survey.reserved)
    if (wouldJoin(survey, unit, kind, enemy))
      attackers.push(roughly ? survey.sketch(unit) : survey.force(unit));
  const target = roughly ? survey.sketch(enemy) : survey.force(enemy);
  return forecast(survey.tables, survey.content, kind, attackers, target, momentum);
}

export function awaited(survey: Survey, kind: AttackKind, unit: Unit, enemy: Unit): boolean {
  if (unit.side !== survey.view.side) return false;
  for (let index = 0; index < survey.reserved.length; index++) {
    const friend = survey.reserved[index]!;
    if (wouldJoin(survey, friend, kind, enemy)) return true;
  }
  return false;
}

/** The gain of one kind of attack, if it beats `floor`. The ground is looked at only then. */
function gainOver(
  survey: Survey,
  floor: number,
  kind: AttackKind,
  force: Force,
  enemy: Unit,
  length: Length,
  momentum: boolean,
): number {
  const { unit, rating } = force;
  if (length > rating.march) return floor;
  const behind = onFlankOf(survey.content, enemy, unit);
  let gain: number;
  if (awaited(survey, kind, unit, enemy)) {
    const attacker = supposed(force, toward(unit, enemy, Math.max(0, length)), enemy, behind);
    gain = gainOf(survey, { kind, attacker, length }, enemy, momentum, true);
  } else {
    const how = (behind ? FROM_BEHIND : FRONTAL) | (momentum ? WITH_MOMENTUM : 0);
    gain = estimate(survey, kind, force, survey.sketch(enemy), how);
  }
  return gain > floor && gets(survey, force, rating.march, length, kind, enemy) ? gain : floor;
}

/** About what a sketch's best attack on one enemy would gain if it activated now, or `floor` if that is more. */
export function bestGainOn(
  survey: Survey,
  force: Force,
  enemy: Unit,
  floor: number,
  momentum = false,
): number {
  const { march, range } = force.rating;
  const apart = distance(force.unit, enemy) - contactDistance(force.unit, enemy);
  if (apart > march + range) return floor;
  const melee = gainOver(survey, floor, 'melee', force, enemy, apart, momentum);
  return range === 0 ? melee : gainOver(survey, melee, 'shoot', force, enemy, apart - range, momentum);
}

/** As `bestGainOn`, but an attack counts for more the less it can wait. */
export function mostPressingOn(survey: Survey, force: Force, enemy: Unit, floor: number): number {
  const { range } = force.rating;
  const apart = distance(force.unit, enemy) - contactDistance(force.unit, enemy);
  const haste = enemy.status === 'ready' ? TACTICS.forestalling : 1;
  const melee = haste * gainOver(survey, floor / haste, 'melee', force, enemy, apart, false);
  if (range === 0) return melee;
  const more = haste * TACTICS.shootingFirst;
  return more * gainOver(survey, melee / more, 'shoot', force, enemy, apart - range, false);
}

/** One glance along the enemy's line: how far off the nearest is, and which might be within a unit's reach. */
export function lookOut(survey: Survey, { unit, rating }: Force): { nearest: Length; inReach: Unit[] } {
  const enemies = survey.enemiesOf(unit.side);
  const { x, y } = unit;
  const reach = rating.march + rating.range + survey.tables.widestContact + 1;
  const inReach: Unit[] = [];
  let least = Infinity;
  for (let index = 0; index < enemies.length; index++) {
    const enemy = enemies[index]!;
    const squared = (enemy.x - x) * (enemy.x - x) + (enemy.y - y) * (enemy.y - y);
    if (squared < least) least = squared;
    if (squared <= reach * reach) inReach.push(enemy);
  }
  return { nearest: Math.round(Math.sqrt(least)), inReach };
}

export function bestGain(survey: Survey, unit: Unit, floor = 0, momentum = false): number {
  const force = survey.sketch(unit);
  let best = floor;
  for (const enemy of lookOut(survey, force).inReach) best = bestGainOn(survey, force, enemy, best, momentum);
  return best;
}

/** What reserving an attack adds to that of the strongest friend still to act who could call on it. */
export function gainOfReserving(survey: Survey, { kind, attacker }: Prospect, enemy: Unit): number {
  let strongest: Force | undefined;
  for (const friend of survey.enemiesOf(enemy.side)) {
    if (friend.status !== 'ready' || friend.slot === attacker.unit.slot) continue;
    const force = survey.sketch(friend);
    if (force.stake <= (strongest?.stake ?? 0)) continue;
    const reach = kind === 'melee' ? 0 : force.rating.range;
    const length = distance(friend, enemy) - contactDistance(friend, enemy) - reach;
    if ((kind === 'melee' || reach > 0) && gets(survey, force, force.rating.march, length, kind, enemy))
      strongest = force;
  }
  const caller = strongest && prospectOf(survey, strongest, strongest.rating.march, kind, enemy);
  if (!caller) return 0;
  const target = survey.sketch(enemy);
  const alone = Math.max(0, estimate(survey, kind, caller.attacker, target, approachOf(caller)));
  const together = forecast(survey.tables, survey.content, kind, [caller.attacker, attacker], target);
  return (together - alone) * (enemy.status === 'ready' ? TACTICS.reserveRisky : TACTICS.reserveSafe);
}

export function approachOf({ attacker }: Prospect): number {
  return attacker.unit.behind.length > 0 ? FROM_BEHIND : FRONTAL;
}
