import type { Text } from '../text/language.ts';
import { Fractions, type Chanced } from './fractions.ts';
import { ascending, type Weights } from './weights.ts';

export type { Chanced } from './fractions.ts';

/** The odds of a roll or a procedure, as plain data. */
export interface OddsTable {
  /** What the values are, in plain words. */
  meaning: Text;
  /** False for an estimate from seeded rolls. */
  exact: boolean;
  /** Only when the values are numbers. */
  mean?: Chanced;
  /** Numbers ascend, and words come in the procedure's order. None has probability zero. */
  outcomes: OddsRow[];
  warnings: Text[];
  /** For dice that explode: the chance that the depth cut at least one of them short. */
  cutShort?: Chanced;
}

export interface OddsRow {
  value: number | string;
  /** The name of a value that is a word. */
  label?: Text;
  /** The reduced fraction. */
  p: string;
  chance: number;
}

export function tabulate(weights: Weights, total: bigint): Pick<OddsTable, 'mean' | 'outcomes'> {
  const fractions = new Fractions(total);
  let moment = 0n;
  const values = ascending(weights);
  const outcomes: OddsRow[] = [];
  for (const value of values) {
    const weight = weights.get(value)!;
    moment += BigInt(value) * weight;
    // Most rolls are symmetric, and then the second half repeats the first.
    const mirror = values.length - 1 - outcomes.length;
    const twin =
      mirror < outcomes.length && weights.get(values[mirror]!) === weight ? outcomes[mirror] : undefined;
    outcomes.push({
      value,
      p: twin?.p ?? fractions.text(weight),
      chance: twin?.chance ?? fractions.float(weight),
    });
  }
  return { mean: fractions.of(moment), outcomes };
}
