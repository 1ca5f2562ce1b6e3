import type { Facts } from '../../content/abilities.ts';
import { term } from '../../content/sums.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { aheadOf, gap, gapToPoint, offsetFrom, touching, within } from '../../field/body.ts';
import { behindFront } from '../../field/contact.ts';
import { coverOf, sightBlocker, standsOn } from '../../field/terrain.ts';
import type { Content } from './pack/content.ts';
import type { Blow } from './dice.ts';
import type { AttackKind, Term } from './events.ts';
import { STEP } from './formations.ts';
import { formedAs, movedTo, standingRefusal } from './movement.ts';
import { overLimit, refuse } from './refusals.ts';
import type { Board, Unit } from './state.ts';
import { bonus, enemyTouching, isMounted, isUseless, limitOf, prefers, rangeOf } from './troops.ts';
import { FACT } from './vocabulary.ts';

/** One attack, before its dice are rolled. */
export interface Attack {
  kind: AttackKind;
  unit: Unit;
  target: Unit;
  /** It moved into contact in this activation. */
  charging: boolean;
  flank: boolean;
  /** C16: the attacks that it releases. */
  held: number;
  /** C13: a court card is spent on it. */
  boosted: boolean;
}

export function attackOf({ held }: Board, unit: Unit, target: Unit, moved: boolean): Attack {
  const melee = touching(unit, target);
  let count = 0;
  for (const attack of held) if (attack.target === target.id) count++;
  return {
    kind: melee ? 'melee' : 'shoot',
    unit,
    target,
    charging: melee && moved,
    flank: behindFront(target, unit) && aheadOf(unit, target) > unit.depth / 2,
    held: count,
    boosted: false,
  };
}

/** C15, C17, C18: a unit fights an enemy that it touches, and shoots at any other. */
export function attackRefusal(
  content: Content,
  units: readonly Unit[],
  unit: Unit,
  target: Unit,
): Refusal | null {
  if (isUseless(content, unit)) return refuse('useless', 'C17');
  if (touching(unit, target)) return null;
  const range = rangeOf(content, unit);
  if (range === 0) return refuse('notInContact', 'C15');
  if (!within(unit, target, range))
    return refuse('outOfBowshot', 'C18', overLimit(content, unit, target, gap(unit, target), range));
  if (behindFront(unit, target)) return refuse('notAhead', 'C18');
  if (enemyTouching(units, unit)) return refuse('engaged', 'C18');
  if (enemyTouching(units, target)) return refuse('targetInMelee', 'C18');
  return sightBlocker(content.field, unit, target) ? refuse('noSight', 'C18') : null;
}

/** C18: a friend stands directly behind. */
export function isSupported(content: Content, units: readonly Unit[], unit: Unit): boolean {
  const rear = offsetFrom(unit, 0, -unit.depth / 2);
  const reach = content.settings.supportSteps * STEP;
  for (const other of units) {
    if (other.seat !== unit.seat || other.slot === unit.slot || aheadOf(unit, other) >= -unit.depth / 2)
      continue;
    if (gapToPoint(other, rear) <= reach) return true;
  }
  return false;
}

/** What holds in an attack for one of its two units, given the other. */
export function factsAgainst(content: Content, { kind, charging, flank }: Attack, enemy: Unit): Facts {
  return (
    (kind === 'melee' ? FACT.melee : FACT.shooting) |
    (charging ? FACT.charge : 0) |
    (flank ? FACT.flank : FACT.front) |
    (isMounted(content, enemy) ? FACT.againstMounted : FACT.againstFoot)
  );
}

function positionTerms(
  content: Content,
  units: readonly Unit[],
  { kind, unit, target, flank }: Attack,
  terms?: Term[],
): number {
  const { settings, field } = content;
  if (kind === 'shoot')
    return coverOf(field, target, unit, STEP) === 'none' ? 0 : term(terms, 'cover', -settings.groundPenalty);
  let sum = 0;
  if (!flank && isSupported(content, units, target))
    sum += term(terms, 'supported', -settings.supportPenalty);
  if (standsOn(field, target, 'high') && !standsOn(field, unit, 'high'))
    sum += term(terms, 'uphill', -settings.groundPenalty);
  if (behindFront(unit, target)) sum += term(terms, 'turned', -settings.turnedPenalty);
  return sum;
}

/** C15: the failures that an attack can bear. */
function allowanceOf(content: Content, units: readonly Unit[], attack: Attack, terms?: Term[]): number {
  const { settings } = content;
  const { unit, target } = attack;
  let allowance = term(terms, 'base', settings.allowance);
  if (unit.formation === 'close' && prefers(content, unit, 'close'))
    allowance += term(terms, 'close', settings.closeBonus);
  if (attack.flank) allowance += term(terms, 'flank', settings.flankBonus);
  if (unit.fatigue > 0) allowance += term(terms, 'fatigued', -settings.fatiguePenalty);
  if (attack.boosted) allowance += term(terms, 'courtCard', settings.cardBonus);
  allowance += term(terms, 'held', attack.held * settings.heldAllowance);
  allowance += positionTerms(content, units, attack, terms);
  allowance += bonus(content, unit, 'allowance', factsAgainst(content, attack, target), terms);
  allowance += bonus(content, target, 'enemyAllowance', factsAgainst(content, attack, unit), terms);
  return Math.max(0, allowance);
}

export function standsFirm(content: Content, attack: Attack, unit: Unit): boolean {
  const enemy = unit === attack.unit ? attack.target : attack.unit;
  return bonus(content, unit, 'standsFirm', factsAgainst(content, attack, enemy)) > 0;
}

/** C17: foot that gives ground to horse. */
export function isRiddenDown(content: Content, attack: Attack): boolean {
  const { kind, unit, target } = attack;
  return (
    kind === 'melee' &&
    target.formation !== 'close' &&
    isMounted(content, unit) &&
    !isMounted(content, target) &&
    !standsFirm(content, attack, target)
  );
}

function fatigueOf(content: Content, attack: Attack, terms?: Term[]): number {
  const { settings } = content;
  let fatigue = term(terms, 'base', settings.hitFatigue);
  if (attack.kind === 'melee' && attack.flank) fatigue += term(terms, 'flank', settings.flankFatigue);
  if (isRiddenDown(content, attack)) fatigue += term(terms, 'riddenDown', settings.riddenDown);
  fatigue += term(terms, 'held', attack.held * settings.heldFatigue);
  fatigue += bonus(content, attack.unit, 'fatigueDealt', factsAgainst(content, attack, attack.target), terms);
  return Math.max(0, fatigue);
}

export function blowOf(
  content: Content,
  units: readonly Unit[],
  attack: Attack,
  allowanceTerms?: Term[],
  fatigueTerms?: Term[],
): Blow {
  return {
    allowance: allowanceOf(content, units, attack, allowanceTerms),
    fatigue: fatigueOf(content, attack, fatigueTerms),
  };
}

/** C17: a unit in close order as it would be in disorder, if it has room to spread. */
export function inDisorder(
  content: Content,
  units: readonly Unit[],
  attack: Attack,
  unit: Unit,
): Unit | null {
  if (!content.settings.disorder || unit.formation !== 'close' || standsFirm(content, attack, unit))
    return null;
  const loose = formedAs(unit, 'loose');
  return standingRefusal(content, units, loose) ? null : loose;
}

/** C17: the target as a hit would leave its ranks, if that is in disorder. */
export function disorderFrom(content: Content, units: readonly Unit[], attack: Attack): Unit | null {
  return attack.kind === 'melee' && attack.flank ? inDisorder(content, units, attack, attack.target) : null;
}

/** C17: the fatigue that this attack must deal to destroy its target. */
export function fatigueToDestroy(content: Content, units: readonly Unit[], attack: Attack): number {
  const { target } = attack;
  const struck = disorderFrom(content, units, attack) ?? target;
  const tired = struck.fatigue > 0 ? struck : Object.assign(movedTo(struck, struck), { fatigue: 1 });
  return Math.max(1, limitOf(content, tired) - target.fatigue);
}
