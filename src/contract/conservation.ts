import type { Text } from '../text/language.ts';

// For invariants: no piece appears or vanishes.

/** Whether some pieces, in play or lost, are those of a battle's profiles, each once. */
export function fillsSlots(profiles: readonly unknown[], pieces: readonly { slot: number }[]): boolean {
  const slots = pieces.map(({ slot }) => slot).sort((a, b) => a - b);
  return slots.length === profiles.length && slots.every((slot, index) => slot === index);
}

/** Whether some figures are those on the roll, each once, and any number that were summoned. */
export function answersRoll(
  roll: ReadonlyMap<string, Text>,
  everyone: readonly { id: string; summoned: boolean }[],
): boolean {
  const mustered = everyone.filter(({ summoned }) => !summoned);
  return (
    new Set(everyone.map(({ id }) => id)).size === everyone.length &&
    mustered.length === roll.size &&
    mustered.every(({ id }) => roll.has(id))
  );
}
