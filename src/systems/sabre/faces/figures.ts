import type { Regiment } from '../../../contract/baroque-look.ts';
import { filesOf, isCommander } from '../formations.ts';
import type { UnitEntry } from '../pack/schema.ts';
import type { Unit } from '../state.ts';

export function figuresOf(
  entry: UnitEntry,
  { bases, formation, nerve }: Pick<Unit, 'bases' | 'formation' | 'nerve'>,
): Regiment {
  if (isCommander(entry)) return { look: entry.look, bases: 1, files: 1, array: 'close', commander: true };
  const array = nerve === 'steady' ? formation : nerve === 'fleeing' ? 'routed' : 'ragged';
  return { look: entry.look, bases, files: filesOf(entry, bases), array };
}
