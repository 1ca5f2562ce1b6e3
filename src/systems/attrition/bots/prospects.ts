import { gap, innerRadius } from '../../../field/body.ts';
import { behindFront } from '../../../field/contact.ts';
import { CONTACT, INCH, type Length } from '../../../field/length.ts';
import { distance, toward, type Point } from '../../../field/point.ts';
import { roughLength, sightBlocker } from '../../../field/terrain.ts';
import { reservesAgainst, type Holder } from '../attacks.ts';
import type { AttackKind } from '../content.ts';
import { movedTo } from '../movement.ts';
import type { Unit } from '../state.ts';
import { forecast } from './forecast.ts';
import type { Force, Survey } from './survey.ts';

/** How wrong a gap can be when it is guessed from the distance between centres. */
const DOUBT: Length = 2 * INCH;

/** About how far apart two units' centres are when they touch. */
export function contactDistance(a: Unit, b: Unit): Length {
  return innerRadius(a) + innerRadius(b) + INCH / 4;
}

/** A unit supposed to have gone to a point in order to attack, having started behind its target or not. */
export function supposed({ unit, hand }: Holder, at: Point, target: Unit, behind: boolean): Holder {
  const there = movedTo(unit, at, unit.facing);
  there.moved = there.charged = unit.moved || at !== unit;
  there.behind = behind ? [target.id] : [];
  return { unit: there, hand };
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
  const { field } = survey.content;
  const { unit, rating } = force;
  const reach = kind === 'melee' ? 0 : rating.range;
  if (kind === 'shoot' && reach === 0) return null;
  const apart = distance(unit, enemy) - contactDistance(unit, enemy) - reach;
  if (apart > march + DOUBT) return null;
  const length = apart < DOUBT ? Math.max(0, gap(unit, enemy) - Math.max(reach, CONTACT)) : apart;
  const at = length === 0 ? unit : toward(unit, enemy, length);
  const rough = length * rating.roughCost > march ? (rating.roughCost - 1) * roughLength(field, unit, at) : 0;
  if (length + rough > march || (kind === 'shoot' && sightBlocker(field, at, enemy))) return null;
  const started = survey.view.board.active?.unit === unit.id;
  const behind = started ? unit.behind.includes(enemy.id) : behindFront(enemy, unit);
  return { kind, attacker: supposed(force, at, enemy, behind), length };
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
    const prospect = prospectOf(survey, force, force.rating.march, kind, enemy);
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
