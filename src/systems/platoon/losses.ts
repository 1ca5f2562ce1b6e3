import { rollAmount, rollDamage, type Effect } from './dice.ts';
import { areHeavyLosses, testMorale } from './morale.ts';
import { placeBeside } from './movement.ts';
import { passengersOf, type Umpire, type Unit } from './state.ts';
import type { Fate } from './terms.ts';
import { applyEffects, wrecks } from './vehicles.ts';

/** All that one attack does. */
export interface Harm {
  casualties: number;
  pins: number;
  effects: Effect[];
}

export function loseMen(umpire: Umpire, unit: Unit, casualties: number, by: Unit | null): void {
  const men = Math.min(unit.men, casualties);
  if (men === 0) return;
  unit.men -= men;
  umpire.tell({ type: 'loses', unit: unit.id, by: by?.id ?? null, men, left: unit.men });
}

/** P6, P8, P10: how an attack removes a unit, if it does. */
function fateAfter(umpire: Umpire, unit: Unit, harm: Harm, by: Unit | null): Fate | null {
  const { content } = umpire;
  const heavy = harm.casualties > 0 && areHeavyLosses(content, unit.men, harm.casualties);
  loseMen(umpire, unit, harm.casualties, by);
  if (unit.men === 0) return 'killed';
  if (harm.effects.length > 0 && wrecks(harm.effects, unit.immobilised)) return 'wrecked';
  // P10: each effect on a vehicle is one more pin.
  const pins = harm.pins + harm.effects.length;
  if (pins > 0) {
    unit.pins += pins;
    umpire.tell({ type: 'pinned', unit: unit.id, pins, total: unit.pins });
  }
  if (unit.pins >= content.kinds[unit.slot]!.morale) return 'broken';
  if (heavy && !testMorale(umpire, unit, 'losses')) return 'routed';
  return applyEffects(umpire, unit, harm.effects);
}

export function suffer(umpire: Umpire, unit: Unit, harm: Harm, by: Unit | null): void {
  const fate = fateAfter(umpire, unit, harm, by);
  if (fate) remove(umpire, unit, fate, by);
}

/** P10: they scramble out where their transport stood, and take its hits. */
function bailOut(umpire: Umpire, unit: Unit, by: Unit | null): void {
  const { content, state: board } = umpire;
  const place = placeBeside(content, board, unit);
  if (!place) {
    remove(umpire, unit, 'trapped', by);
    return;
  }
  Object.assign(unit, { x: place.x, y: place.y, aboard: null });
  const side = content.sides[unit.seat]!;
  const hits = rollAmount(umpire.chance(side, 'wreck'), content.settings.wreckHits);
  const casualties = rollDamage(umpire.chance(side, 'damage'), hits, content.kinds[unit.slot]!.damageValue);
  umpire.tell({ type: 'bailsOut', unit: unit.id, hits, casualties });
  suffer(umpire, unit, { casualties, pins: content.settings.hitPins, effects: [] }, by);
}

export function remove(umpire: Umpire, unit: Unit, fate: Fate, by: Unit | null): void {
  const board = umpire.state;
  board.units.splice(board.units.indexOf(unit), 1);
  board.lost.push({ slot: unit.slot, fate, x: unit.x, y: unit.y, facing: unit.facing });
  for (const other of board.units) if (other.ranging?.target === unit.id) other.ranging = null;
  umpire.tell({ type: 'removed', unit: unit.id, by: by?.id ?? null, fate });
  for (const passenger of passengersOf(board, unit)) bailOut(umpire, passenger, by);
}
