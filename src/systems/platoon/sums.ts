import type { Term } from './events.ts';
import type { Umpire, Unit } from './state.ts';

export { bonus, term } from '../../content/sums.ts';

/** A list to itemise a sum in, unless nobody is listening. */
export function termsFor(umpire: Umpire): Term[] | undefined {
  return umpire.heard ? [] : undefined;
}

/** Notes for the lab that abilities changed a number. */
export function credit(umpire: Umpire, unit: Unit, terms: readonly Term[] | undefined): void {
  for (const part of terms ?? [])
    if ('ability' in part) umpire.tell({ type: 'ability', unit: unit.id, ability: part.ability });
}
