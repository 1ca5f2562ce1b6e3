import type { Facts } from '../../content/abilities.ts';
import { bonus as abilityBonus } from '../../content/sums.ts';
import { creditAbilities } from '../../engine/credit.ts';
import { touching, within, type Body } from '../../field/body.ts';
import { CONTACT, type Length } from '../../field/length.ts';
import { profileOf, type Content } from './pack/content.ts';
import type { Term } from './events.ts';
import { isPreferred, STEP, type Formation } from './formations.ts';
import type { Umpire, Unit } from './state.ts';
import { FACT, type AbilityPoint } from './vocabulary.ts';

function factsOf({ formation, fatigue }: Unit): Facts {
  const order = formation === 'close' ? FACT.close : formation === 'loose' ? FACT.loose : FACT.dispersed;
  return order | (fatigue > 0 ? FACT.fatigued : FACT.fresh);
}

/** What a unit's attributes add to a number. With `terms`, each is listed there too. */
export function bonus(
  content: Content,
  unit: Unit,
  point: AbilityPoint,
  facts: Facts = 0,
  terms?: Term[],
): number {
  const profile = profileOf(content, unit);
  return profile.modifiers.length === 0 ? 0 : abilityBonus(profile, point, facts | factsOf(unit), terms);
}

/** Records that a unit's attributes have changed a number or a choice. */
export function credit(umpire: Umpire, unit: Unit, point: AbilityPoint, facts: Facts = 0): void {
  if (!umpire.heard) return;
  const terms: Term[] = [];
  bonus(umpire.content, unit, point, facts, terms);
  creditAbilities(umpire, unit, terms);
}

export function prefers(content: Content, unit: Unit, formation: Formation): boolean {
  return isPreferred(profileOf(content, unit).entry, formation);
}

/** C14: the length of one move. */
export function reachOf(content: Content, unit: Unit): Length {
  const { closeMove, looseMove, dispersedMove } = content.settings;
  const steps =
    unit.formation === 'close' ? closeMove : unit.formation === 'loose' ? looseMove : dispersedMove;
  return Math.max(1, steps + bonus(content, unit, 'move')) * STEP;
}

/** C18: nothing, without bows. */
export function rangeOf(content: Content, unit: Unit): Length {
  if (bonus(content, unit, 'bows') <= 0) return 0;
  return Math.max(1, content.settings.bowRange + bonus(content, unit, 'range')) * STEP;
}

/** C17: the fatigue that destroys it. */
export function limitOf(content: Content, unit: Unit): number {
  const { closeLimit, looseLimit, dispersedLimit } = content.settings;
  const limit =
    unit.formation === 'close' ? closeLimit : unit.formation === 'loose' ? looseLimit : dispersedLimit;
  return Math.max(1, limit + bonus(content, unit, 'limit'));
}

/** C17. */
export function isUseless(content: Content, unit: Unit): boolean {
  return unit.formation === 'dispersed' && unit.fatigue >= content.settings.uselessAt;
}

export function isMounted(content: Content, unit: Unit): boolean {
  return bonus(content, unit, 'mounted') > 0;
}

export function sameDivision(content: Content, a: Unit, b: Unit): boolean {
  return a.seat === b.seat && profileOf(content, a).division === profileOf(content, b).division;
}

/** C7, C13: friends that count as touching. */
export function adjoining(content: Content, a: Body, b: Body): boolean {
  return within(a, b, Math.max(CONTACT, content.settings.touchSteps * STEP));
}

/** An enemy in contact with it, if there is one. */
export function enemyTouching(units: readonly Unit[], unit: Unit): Unit | undefined {
  for (const other of units) if (other.seat !== unit.seat && touching(unit, other)) return other;
  return undefined;
}

export function enemyWithin(units: readonly Unit[], unit: Unit, length: Length): boolean {
  for (const other of units) if (other.seat !== unit.seat && within(unit, other, length)) return true;
  return false;
}

export function generalOf(content: Content, units: readonly Unit[], seat: number): Unit | undefined {
  return units.find((unit) => unit.seat === seat && profileOf(content, unit).general);
}
