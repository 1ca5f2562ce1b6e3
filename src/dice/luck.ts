import { readFaces, sum, type Roll } from './chance.ts';
import { probabilities } from './distribution.ts';
import { successOdds, totalOdds } from './pools.ts';

/** How some rolls of one kind fell, against how they should have. */
export interface Luck {
  kind: Roll['kind'];
  dice: number;
  /** Successes, or the sum of the totals. */
  rolled: number;
  expected: number;
  /** The chance that the same dice give as much or more. */
  atLeast: number;
  /** The chance that they give as little or less. */
  atMost: number;
}

interface Thrown {
  roll: Roll;
  faces: readonly number[];
}

function chancesOf(roll: Roll): Float64Array {
  return probabilities(
    roll.kind === 'successes' ? successOdds(roll.pools) : totalOdds(roll.pools[0], roll.keep),
  );
}

/** A die that is subtracted counts as if it lay on its other side, so that a 1 is as lucky as a 6. */
function scoreOf({ roll, faces }: Thrown): number {
  const { negative, sides } = roll.pools[0];
  return readFaces(roll, negative ? faces.map((face) => sides + 1 - face) : faces);
}

function added(first: Float64Array, second: Float64Array): Float64Array {
  const chances = new Float64Array(first.length + second.length - 1);
  for (let b = 0; b < second.length; b++) {
    for (let a = 0; a < first.length; a++) chances[a + b]! += first[a]! * second[b]!;
  }
  return chances;
}

function luckOfKind(kind: Roll['kind'], rolls: readonly Thrown[]): Luck {
  const chances = [...rolls.map(({ roll }) => chancesOf(roll)).reduce(added)];
  const rolled = sum(rolls.map(scoreOf));
  return {
    kind,
    dice: sum(rolls.map(({ faces }) => faces.length)),
    rolled,
    expected: sum(chances.map((chance, value) => chance * value)),
    atLeast: sum(chances.slice(rolled)),
    atMost: sum(chances.slice(0, rolled + 1)),
  };
}

/** One entry for the dice that counted successes and one for those that were added up, if there were any. */
export function luckOf(rolls: readonly Thrown[]): Luck[] {
  return (['successes', 'total'] as const).flatMap((kind) => {
    const ofKind = rolls.filter(({ roll }) => roll.kind === kind);
    return ofKind.length > 0 ? luckOfKind(kind, ofKind) : [];
  });
}
