import { bonus, term } from '../../content/sums.ts';
import { creditAbilities, termsFor } from '../../engine/credit.ts';
import { within } from '../../field/body.ts';
import { INCH } from '../../field/length.ts';
import type { Content } from './pack/content.ts';
import { rollMorale } from './dice.ts';
import type { Term } from './events.ts';
import type { Board, Umpire, Unit } from './state.ts';
import { FACT } from './vocabulary.ts';

/** P5: the best officer within reach, who may be the unit itself. */
function leadershipNear({ kinds, settings }: Content, { units }: Board, unit: Unit): number {
  let best = 0;
  for (const other of units) {
    const { leadership } = kinds[other.slot]!.entry;
    if (leadership > best && other.seat === unit.seat && within(other, unit, settings.officerReach * INCH))
      best = leadership;
  }
  return best;
}

/** P5: what two dice must not exceed. */
export function moraleOf(content: Content, board: Board, unit: Unit, terms?: Term[]): number {
  const kind = content.kinds[unit.slot]!;
  return (
    term(terms, 'experience', kind.morale) +
    term(terms, 'pins', 0 - unit.pins) +
    term(terms, 'officer', leadershipNear(content, board, unit)) +
    bonus(kind, 'morale', unit.pins > 0 ? FACT.pinned : 0, terms)
  );
}

export function testMorale(umpire: Umpire, unit: Unit, why: 'losses' | 'fire'): boolean {
  const terms = termsFor(umpire);
  const morale = moraleOf(umpire.content, umpire.state, unit, terms);
  const passed = rollMorale(umpire.chance(umpire.content.sides[unit.seat]!, 'morale'), morale);
  if (terms) umpire.tell({ type: 'moraleTest', unit: unit.id, why, morale, terms, passed });
  creditAbilities(umpire, unit, terms);
  return passed;
}

/** P8. */
export function areHeavyLosses({ settings }: Content, men: number, casualties: number): boolean {
  return casualties * 100 >= men * settings.testPercent;
}
