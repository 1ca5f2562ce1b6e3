import type { Chance } from '../../dice/chance.ts';

/** F1: `XkY` rolls X dice and adds the best Y. */
export interface Pool {
  dice: number;
  keep: number;
}

/** What a loss of control does to a roll: F5 counts sixes as fives, and F10 makes one die negative. */
export type Handicap = 'none' | 'fives' | 'negative';

export const SIDES = 6;
export const MOST_DICE = 12;

const NEGATIVE_DIE = { dice: 1, sides: SIDES, colour: 'red', negative: true };

export function poolText({ dice, keep }: Pool): string {
  return `${dice}k${keep}`;
}

export function poolOf(text: string): Pool {
  const [dice, keep] = text.split('k').map(Number);
  return { dice: dice!, keep: keep! };
}

/** However much is added or taken away, a roll keeps one die at least, and no more than it rolls. */
export function bounded(dice: number, keep: number): Pool {
  const rolled = Math.max(1, Math.min(MOST_DICE, dice));
  return { dice: rolled, keep: Math.max(1, Math.min(rolled, keep)) };
}

/** F1, F5, F10. The negative die is rolled last, and takes one of the kept places. */
export function rollPool(chance: Chance, { dice, keep }: Pool, handicap: Handicap = 'none'): number {
  if (handicap === 'none') return chance.total({ dice, sides: SIDES }, keep);
  if (handicap === 'fives') return chance.total({ dice, sides: SIDES, highest: SIDES - 1 }, keep);
  const others = keep > 1 ? chance.total({ dice: dice - 1, sides: SIDES }, keep - 1) : 0;
  return others - chance.total(NEGATIVE_DIE);
}

/** F2, F14: a tie goes to the target. */
export function beats(attack: number, resistance: number): boolean {
  return attack > resistance;
}
