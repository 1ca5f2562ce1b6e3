import { rollEffects, rollMargin, type Effect } from './dice.ts';
import { testMorale } from './morale.ts';
import type { Umpire, Unit } from './state.ts';
import type { Fate } from './terms.ts';
import type { Volley } from './volleys.ts';

/** P8, P10: each hit on a vehicle rolls for damage, and then for its effect. */
export function pierce(umpire: Umpire, shooter: Unit, vehicle: Unit, volley: Volley, hits: number): Effect[] {
  const { settings, sides } = umpire.content;
  const side = sides[shooter.seat]!;
  const all: Effect[] = [];
  for (let hit = 0; hit < hits && !all.includes('destroyed'); hit++) {
    const margin = rollMargin(umpire.chance(side, 'damage'), volley.damageValue, volley.penetration);
    const effects = rollEffects(umpire.chance(side, 'effect'), settings, margin);
    umpire.tell({ type: 'pierces', unit: vehicle.id, by: shooter.id, effects });
    all.push(...effects);
  }
  return all;
}

/** P10: whether these effects wreck a vehicle with no test. Being immobilised twice does. */
export function wrecks(effects: readonly Effect[], immobilised: boolean): boolean {
  return (
    effects.includes('destroyed') ||
    effects.filter((effect) => effect === 'immobilised').length + Number(immobilised) > 1
  );
}

/** P10: a crew that survives damage goes Down, and must test to stay with a fire. It gives the vehicle's fate, if it is lost. */
export function applyEffects(umpire: Umpire, vehicle: Unit, effects: readonly Effect[]): Fate | null {
  if (effects.length === 0) return null;
  vehicle.order = 'down';
  if (effects.includes('immobilised')) vehicle.immobilised = true;
  return effects.includes('burning') && !testMorale(umpire, vehicle, 'fire') ? 'abandoned' : null;
}
