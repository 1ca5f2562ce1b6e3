import type { Detachment, Uniform } from '../../../contract/modern-look.ts';
import { carriedBy } from '../kinds.ts';
import type { PlatoonPack, UnitEntry } from '../pack/schema.ts';

/** A unit at full strength. */
export function figuresOf(pack: PlatoonPack, entry: UnitEntry, uniform: Uniform): Detachment {
  if (entry.role === 'vehicle')
    return {
      look: { uniform, model: entry.model ?? (entry.drive === 'wheeled' ? 'lorry' : 'tank') },
      men: [],
    };
  const model = entry.model ?? (entry.role === 'gun' ? 'antiTankGun' : undefined);
  const men = carriedBy(pack, entry).map((weapon) =>
    weapon === null ? 'shell' : (pack.weapons[weapon]?.look ?? 'rifle'),
  );
  return { look: { uniform, ...(model && { model }) }, men, led: entry.role === 'officer' };
}
