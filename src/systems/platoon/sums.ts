import { applies, type Facts } from '../../content/abilities.ts';
import type { Cause, Term } from './events.ts';
import type { Kind } from './kinds.ts';
import type { Umpire, Unit } from './state.ts';
import type { AbilityPoint } from './vocabulary.ts';

/** One part of a sum, which is itemised if anyone will read it. */
export function term(terms: Term[] | undefined, cause: Cause, add: number): number {
  if (terms && add !== 0) terms.push({ cause, add });
  return add;
}

/** What a unit's abilities add at a point of the rules. */
export function bonus(
  { modifiers }: Kind,
  point: AbilityPoint,
  facts: Facts,
  terms?: Term[],
  sign = 1,
): number {
  let total = 0;
  for (const modifier of modifiers) {
    if (!applies(modifier, point, facts)) continue;
    total += sign * modifier.add;
    terms?.push({ ability: modifier.ability, add: sign * modifier.add });
  }
  return total;
}

/** A list to itemise a sum in, unless nobody is listening. */
export function termsFor(umpire: Umpire): Term[] | undefined {
  return umpire.heard ? [] : undefined;
}

/** Notes for the lab that abilities changed a number. */
export function credit(umpire: Umpire, unit: Unit, terms: readonly Term[] | undefined): void {
  for (const part of terms ?? [])
    if ('ability' in part) umpire.tell({ type: 'ability', unit: unit.id, ability: part.ability });
}
