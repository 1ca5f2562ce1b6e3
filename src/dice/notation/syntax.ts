export const MOST_DICE = 1000;
export const MOST_FACES = 1000;
export const LONGEST_EXPRESSION = 1000;
export const DEEPEST_NESTING = 50;
export const LARGEST_NUMBER = 1_000_000_000;
export const USUAL_DEPTH = 12;
export const GREATEST_DEPTH = 1000;

export type Comparison = '<' | '<=' | '=' | '<>' | '>=' | '>';

/** What a face must show. */
export interface Condition {
  comparison: Comparison;
  target: number;
}

export interface Die {
  /** `numbered` is 1 to the number of faces. */
  kind: 'numbered' | 'fudge' | 'custom';
  faces: readonly number[];
}

/** One or both of `highest` and `lowest` may be dropped, but only one may be kept. */
export interface Selection {
  action: 'keep' | 'drop';
  highest?: number;
  lowest?: number;
}

export interface Modifiers {
  reroll?: { once: boolean; conditions: Condition[]; column: number };
  explode?: { compound: boolean; condition: Condition; column: number };
  selection?: Selection;
  success?: Condition;
}

/** `column` counts from 1 in the text as typed. It is the place to point at when the part is refused. */
export interface Pool extends Modifiers {
  kind: 'pool';
  column: number;
  /** As typed, without spaces. */
  notation: string;
  count: Expression;
  die: Die;
}

export type Expression =
  | Pool
  | { kind: 'number'; column: number; value: number }
  | { kind: 'negation'; column: number; operand: Expression }
  | { kind: 'arithmetic'; column: number; operator: '+' | '-' | '*'; left: Expression; right: Expression }
  | { kind: 'comparison'; column: number; comparison: Comparison; left: Expression; right: Expression };

export function holds(comparison: Comparison, left: number, right: number): boolean {
  return comparison.includes(left < right ? '<' : left > right ? '>' : '=');
}

export function meets(face: number, { comparison, target }: Condition): boolean {
  return holds(comparison, face, target);
}

export function isRerolled({ reroll }: Modifiers, face: number): boolean {
  return reroll?.conditions.some((condition) => meets(face, condition)) ?? false;
}

export function explodes({ explode }: Modifiers, face: number): boolean {
  return explode !== undefined && meets(face, explode.condition);
}

/** What a kept die adds to its pool's value. */
export function scoreOf({ success }: Modifiers, value: number): number {
  return success ? Number(meets(value, success)) : value;
}
