import { creditAbilities } from '../../engine/credit.ts';
import { poseOf } from '../../field/path.ts';
import { rollHits, rollWounds } from './dice.ts';
import type { Attack, Workings } from './events.ts';
import { reshaped } from './formations.ts';
import { disengage, type Umpire, type Unit } from './state.ts';
import type { Fate } from './terms.ts';
import { guiseOf } from './troops.ts';

/** Lists to itemise an attack in, unless nobody is listening. */
export function workingsFor(umpire: Umpire): Workings | undefined {
  return umpire.heard ? { dice: [], skill: [], armour: [] } : undefined;
}

/** B7, B8, B10: the dice are rolled, and the wounds wait for the end of the step. */
export function strike(
  umpire: Umpire,
  type: 'fires' | 'strikes',
  unit: Unit,
  target: Unit,
  attack: Attack,
  workings: Workings | undefined,
): number {
  const { sides } = umpire.content;
  const hits = rollHits((purpose) => umpire.chance(sides[unit.seat]!, purpose), attack);
  const wounds = rollWounds(umpire.chance(sides[target.seat]!, 'armour'), hits, attack.armour);
  target.pending += wounds;
  if (workings) {
    umpire.tell({ type, unit: unit.id, target: target.id, ...attack, workings, hits, wounds });
    creditAbilities(umpire, unit, [...workings.dice, ...workings.skill, ...workings.armour]);
  }
  return wounds;
}

export function remove(umpire: Umpire, unit: Unit, fate: Fate): void {
  const { board } = umpire.state;
  board.units = board.units.filter((other) => other !== unit);
  disengage(board, unit);
  unit.bases = 0;
  board.lost.push({ slot: unit.slot, fate, ...poseOf(unit) });
  umpire.tell({ type: 'removed', unit: unit.id, fate, at: poseOf(unit) });
}

/** B7, B9: every unit takes the wounds of a step together. It gives back the survivors that lost a base. */
export function applyLosses(umpire: Umpire): Unit[] {
  const { kinds, settings } = umpire.content;
  const thinned: Unit[] = [];
  for (const unit of umpire.state.board.units) {
    const { pending: wounds } = unit;
    if (wounds === 0) continue;
    const bases = Math.min(unit.bases, Math.floor((unit.wounds + wounds) / settings.baseWounds));
    unit.bases -= bases;
    unit.wounds = unit.bases === 0 ? 0 : (unit.wounds + wounds) % settings.baseWounds;
    unit.pending = 0;
    if (bases > 0 && unit.bases > 0)
      thinned.push(Object.assign(unit, reshaped(kinds[unit.slot]!.entry, unit, unit.formation, unit.bases)));
    umpire.tell({ type: 'suffers', unit: unit.id, wounds, bases, now: guiseOf(unit) });
    if (unit.bases === 0) remove(umpire, unit, 'destroyed');
  }
  return thinned;
}
