import type { Facts } from '../../content/abilities.ts';
import { bonus, term } from '../../content/sums.ts';
import { offsetFrom } from '../../field/body.ts';
import { CENTIMETRE, type Length } from '../../field/length.ts';
import { coverOf } from '../../field/terrain.ts';
import type { Content } from './pack/content.ts';
import { bounded } from './dice.ts';
import type { Guise, Term } from './events.ts';
import type { Unit } from './state.ts';
import { FACT } from './vocabulary.ts';

/** B8, B10: a unit lines an obstacle that is this near. */
export const LINING: Length = 3 * CENTIMETRE;

const THIRDS = 3;

/** What is true of a unit, whomever it faces. */
export function factsOf({ field, kinds }: Content, unit: Unit): Facts {
  const { modifiers } = kinds[unit.slot]!;
  if (modifiers.length === 0) return 0;
  const sheltered =
    modifiers.some(({ needs }) => needs & FACT.inCover) &&
    coverOf(field, unit, offsetFrom(unit, 0, unit.depth + 2 * LINING), LINING) !== 'none';
  return (
    (unit.order === 'defend' ? FACT.defending : 0) |
    (unit.formation === 'open' ? FACT.inOpenOrder : 0) |
    (sheltered ? FACT.inCover : 0)
  );
}

/** B6: a full move. */
export function paceOf({ kinds }: Content, unit: Unit, terms?: Term[]): Length {
  const kind = kinds[unit.slot]!;
  const facts = unit.formation === 'open' ? FACT.inOpenOrder : 0;
  return Math.max(CENTIMETRE, kind.pace + bonus(kind, 'move', facts, terms) * CENTIMETRE);
}

export function percentOf(length: Length, percent: number): Length {
  return Math.floor((length * percent) / 100);
}

/** B9. `penalty` is what the kind of test takes away. */
export function moraleOf(content: Content, unit: Unit, penalty = 0, terms?: Term[]): number {
  const kind = content.kinds[unit.slot]!;
  const { morale, bases } = kind.entry;
  return bounded(
    content.settings,
    term(terms, 'own', morale) +
      term(
        terms,
        'lostBases',
        0 - Math.floor((THIRDS * (bases - unit.bases)) / bases) * content.settings.lostBasePenalty,
      ) +
      term(terms, 'trial', 0 - penalty) +
      bonus(kind, 'morale', factsOf(content, unit), terms),
  );
}

export function guiseOf({ x, y, facing, width, depth, round, bases, wounds, formation, nerve }: Unit): Guise {
  return { x, y, facing, width, depth, round, bases, wounds, formation, nerve };
}
