import type { Field, Terrain } from '../../../field/terrain.ts';
import type { AttritionPack, AttritionScenario, UnitCard } from '../pack/schema.ts';
import type { Obstacle } from './keys.ts';

/** One obstacle on the table. */
export interface Barrier extends Obstacle {
  id: string;
  piece: Terrain;
}

export function barriersOf(
  { obstacles }: AttritionPack,
  { table }: AttritionScenario,
  field: Field,
): Barrier[] {
  return table.terrain.flatMap(({ obstacle: id }, index) =>
    id === undefined ? [] : { ...obstacles[id]!, id, piece: field.terrain[index]! },
  );
}

/** A33: the table as a unit moves over it, without the obstacles that it crosses. Units that cross the same ones share it. */
export function fieldsOf(field: Field, barriers: readonly Barrier[]): (gold: UnitCard) => Field {
  const known = new Map([['', field]]);
  return ({ crosses = [] }) => {
    const open = barriers.filter(({ id }) => crosses.includes(id));
    const key = open.map(({ id }) => id).join();
    if (!known.has(key)) {
      const terrain = field.terrain.map((piece) =>
        open.some((barrier) => barrier.piece === piece) ? { ...piece, impassable: false } : piece,
      );
      known.set(key, { ...field, terrain });
    }
    return known.get(key)!;
  };
}
