import type { Refusal } from '../../../engine/refusal.ts';
import { gap } from '../../../field/body.ts';
import { toInches, type Length } from '../../../field/length.ts';
import { sightBlocker } from '../../../field/terrain.ts';
import type { Content } from '../pack/content.ts';
import type { Unit } from '../state.ts';

/** A28, A31: a stratagem or a spell needs its target within reach, and not hidden by terrain. */
export function reachRefusal(
  { field }: Content,
  unit: Unit,
  target: Unit,
  reach: Length,
  rule: string,
): Refusal | null {
  if (target.id === unit.id) return null;
  const measured = { from: { x: unit.x, y: unit.y }, to: { x: target.x, y: target.y } };
  const apart = gap(unit, target);
  if (apart > reach)
    return { reason: 'beyondReach', rule, about: { gap: toInches(apart), reach: toInches(reach) }, measured };
  return sightBlocker(field, unit, target) ? { reason: 'noSight', rule, measured } : null;
}
