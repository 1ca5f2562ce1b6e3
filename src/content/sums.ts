import { applies, type Facts, type Modifier } from './abilities.ts';

/** One part of a sum that a player may want explained. */
export type Term<Cause extends string> = { cause: Cause; add: number } | { ability: string; add: number };

/** One part of a sum, which is itemised if anyone will read it. */
export function term<Cause extends string>(
  terms: Term<Cause>[] | undefined,
  cause: NoInfer<Cause>,
  add: number,
): number {
  if (terms && add !== 0) terms.push({ cause, add });
  return add;
}

/** What a unit's abilities add at a point of the rules. */
export function bonus<Point extends string, Cause extends string>(
  { modifiers }: { modifiers: readonly Modifier<Point>[] },
  point: NoInfer<Point>,
  facts: Facts,
  terms?: Term<Cause>[],
  sign = 1,
): number {
  let total = 0;
  for (const modifier of modifiers) {
    if (!applies(modifier, point, facts)) continue;
    total += sign * modifier.add;
    terms?.push({ ability: modifier.ability, add: sign * modifier.add });
  }
  return total;
}
