import { creditAbilities, termsFor } from '../../engine/credit.ts';
import { rollUnder } from './dice.ts';
import type { Trial } from './events.ts';
import type { Umpire, Unit } from './state.ts';
import type { Nerve } from './terms.ts';
import { guiseOf, moraleOf } from './troops.ts';

/** One die, at or under Morale. */
export function testMorale(umpire: Umpire, unit: Unit, trial: Trial, penalty = 0): boolean {
  const terms = termsFor(umpire);
  const morale = moraleOf(umpire.content, unit, penalty, terms);
  const passed = rollUnder(umpire.chance(umpire.content.sides[unit.seat]!, 'morale'), 1, morale) === 1;
  if (terms) umpire.tell({ type: 'tests', unit: unit.id, trial, morale, terms, passed });
  creditAbilities(umpire, unit, terms);
  return passed;
}

/** B5: disorder and flight both lose the order. */
export function shake(umpire: Umpire, unit: Unit, nerve: Exclude<Nerve, 'steady'>): void {
  unit.order = null;
  unit.charge = null;
  if (unit.nerve === nerve) return;
  unit.nerve = nerve;
  umpire.tell({ type: 'shaken', unit: unit.id, nerve, now: guiseOf(unit) });
}
