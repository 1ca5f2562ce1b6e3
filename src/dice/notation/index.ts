import { InputError } from '../../text/problem.ts';
import type { OddsTable } from '../odds.ts';
import { FaceSupply, type Rolled, type RolledPool, type RollOptions } from '../rolled.ts';
import { describe } from './describe.ts';
import { evaluate } from './evaluate.ts';
import { REFUSALS } from './messages.ts';
import { parse } from './parse.ts';
import { roll } from './roll.ts';
import { GREATEST_DEPTH, USUAL_DEPTH } from './syntax.ts';

export { GREATEST_DEPTH } from './syntax.ts';

export interface DiceOptions {
  /** The most extra rolls that an exploding die makes. The default is 12. */
  depth?: number;
}

function depthOf({ depth = USUAL_DEPTH }: DiceOptions): number {
  if (Number.isInteger(depth) && depth >= 0 && depth <= GREATEST_DEPTH) return depth;
  throw InputError.of(REFUSALS.depth, { path: 'depth' });
}

/** The exact odds of dice notation. Bad input throws an `InputError` with the column at fault, counted from 1. */
export function diceOdds(text: string, options: DiceOptions = {}): OddsTable {
  const depth = depthOf(options);
  const { expression, warnings } = parse(text);
  return { meaning: describe(expression, depth), exact: true, ...evaluate(expression, depth), warnings };
}

/** One roll of dice notation, with what became of each die. */
export function rollDice(text: string, options: DiceOptions & RollOptions = {}): Rolled {
  const depth = depthOf(options);
  const { expression, warnings } = parse(text);
  const supply = new FaceSupply(options);
  const pools: RolledPool[] = [];
  const value = roll(expression, { supply, depth, pools });
  return { meaning: describe(expression, depth), value, dice: supply.finish(), pools, warnings };
}

/** Whether a line starts with a name, such as `attrition.hits`, and so is no dice notation. */
export function namesProcedure(line: string): boolean {
  return /^\s*(?:[a-z][\w-]*\.[a-z]|(?!df)[a-z]{3})/i.test(line);
}
