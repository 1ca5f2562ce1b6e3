import { gap, innerRadius, within } from '../../../field/body.ts';
import { behindFront } from '../../../field/contact.ts';
import { CONTACT, INCH, type Length } from '../../../field/length.ts';
import { distance, toward, type Point } from '../../../field/point.ts';
import { roughLength, sightBlocker } from '../../../field/terrain.ts';
import { reservesAgainst, type Holder } from '../attacks.ts';
import type { AttackKind, Unit } from '../state.ts';
import { forecast } from './forecast.ts';
import type { Force, Survey } from './survey.ts';

/** About how far apart two units' centres are when they touch. */
export function contactDistance(a: Unit, b: Unit): Length {
  return innerRadius(a) + innerRadius(b) + INCH / 4;
}

/** A unit supposed to have gone to a point in order to attack, having started behind its target or not. */
export function supposed({ unit, hand }: Holder, at: Point, target: Unit, behind: boolean): Holder {
  const moved = unit.moved || at !== unit;
  return {
    unit: { ...unit, x: at.x, y: at.y, moved, charged: moved, behind: behind ? [target.id] : [] },
    hand,
  };
}

/** An attack that a unit could probably make if it activated now. */
export interface Prospect {
  kind: AttackKind;
  attacker: Holder;
  /** How far it must go first. */
  length: Length;
}

/** Judged along the straight line alone; whether there is a route is found out only for the attack that is chosen. */
export function prospectOf(
  survey: Survey,
  force: Force,
  march: Length,
  kind: AttackKind,
  enemy: Unit,
): Prospect | null {
  const { field, settings } = survey.content;
  const { unit } = force;
  const reach = kind === 'melee' ? CONTACT : force.range;
  if (reach === 0 || !within(unit, enemy, march + reach)) return null;
  const length = Math.max(0, gap(unit, enemy) - reach);
  const at = length === 0 ? unit : toward(unit, enemy, Math.min(length, distance(unit, enemy)));
  if (length > 0 && length * settings.roughCost > march) {
    if (length + (settings.roughCost - 1) * roughLength(field, unit, at) * wading(force) > march) return null;
  }
  if (kind === 'shoot' && sightBlocker(field, at, enemy)) return null;
  const started = survey.view.board.active?.unit === unit.id;
  const behind = started ? unit.behind.includes(enemy.id) : behindFront(enemy, unit);
  return { kind, attacker: supposed(force, at, enemy, behind), length };
}

function wading({ hand }: Force): number {
  return hand.modifiers.some(({ at, add }) => at === 'roughCost' && add < 0) ? 0 : 1;
}

/** What a prospect is worth, with the friends that have reserved their attack for it. */
export function gainOf(survey: Survey, { kind, attacker }: Prospect, enemy: Unit, momentum = false): number {
  const ours = attacker.unit.side === survey.view.side;
  const attackers = ours
    ? [attacker, ...reservesAgainst(survey.content, survey.view, kind, enemy)]
    : [attacker];
  return forecast(survey, kind, attackers, survey.force(enemy), momentum);
}

const KINDS: readonly AttackKind[] = ['melee', 'shoot'];

/** The gain of the best attack that a unit could make on one enemy if it activated now; never less than nothing. */
export function bestGainOn(survey: Survey, unit: Unit, enemy: Unit, momentum = false): number {
  const force = survey.force(unit);
  let best = 0;
  for (const kind of KINDS) {
    const prospect = prospectOf(survey, force, force.march, kind, enemy);
    if (prospect) best = Math.max(best, gainOf(survey, prospect, enemy, momentum));
  }
  return best;
}

export function bestGain(survey: Survey, unit: Unit, momentum = false): number {
  let best = 0;
  for (const enemy of survey.view.board.units) {
    if (enemy.side !== unit.side) best = Math.max(best, bestGainOn(survey, unit, enemy, momentum));
  }
  return best;
}
