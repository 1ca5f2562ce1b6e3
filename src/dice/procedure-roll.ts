import { facesThatCount, readFaces, type Roll } from './chance.ts';
import { labelOf } from './procedure-odds.ts';
import type { Arguments, Procedure } from './procedure.ts';
import { FaceSupply, type Rolled, type RolledDie, type RolledPool, type RollOptions } from './rolled.ts';
import { FaceReader } from './sample.ts';

function poolOf(roll: Roll, faces: readonly number[]): RolledPool {
  const { dice, sides, colour, highest, negative } = roll.pools[0];
  const sign = negative ? -1 : 1;
  const counts = facesThatCount(roll, faces);
  const isTotal = roll.kind === 'total';
  const cap = highest === undefined ? '' : `max${highest}`;
  const keep = isTotal && roll.keep < dice ? `kh${roll.keep}` : '';
  const [counted, ignored] = isTotal ? (['added', 'dropped'] as const) : (['success', 'failure'] as const);
  return {
    notation: `${negative ? '-' : ''}${dice}d${sides}${cap}${isTotal ? keep : `cs${roll.pools[0]!.under ? '<' : '>'}=${roll.pools[0]!.need}`}`,
    ...(colour === undefined ? {} : { colour }),
    dice: faces.map((face, index): RolledDie => ({
      throws: [{ face, fate: 'stands' }],
      value: Math.min(face, highest ?? face),
      use: counts[index] ? counted : ignored,
    })),
    value: sign * readFaces(roll, faces),
  };
}

/** Runs the rule once. A pick or a draw among so many things counts as one die with so many sides. */
export function rollProcedure(
  procedure: Procedure,
  args: Arguments,
  settings: unknown,
  options: RollOptions = {},
): Rolled {
  const supply = new FaceSupply(options);
  const pools: RolledPool[] = [];

  function throwPool(roll: Roll): number[] {
    const { dice, sides } = roll.pools[0];
    const faces = Array.from({ length: dice }, () => supply.next(sides));
    pools.push(poolOf(roll, faces));
    return faces;
  }

  const reader = new FaceReader({
    faces: (roll) =>
      roll.kind === 'total'
        ? throwPool(roll)
        : roll.pools.flatMap((pool) => throwPool({ kind: 'successes', pools: [pool] })),
    pick: (sides) => throwPool({ kind: 'total', pools: [{ dice: 1, sides }], keep: 1 })[0]! - 1,
  });
  const value = procedure.run(reader, args, settings);
  const { meaning } = procedure;
  return { meaning, value, ...labelOf(procedure, value), dice: supply.finish(), pools, warnings: [] };
}
