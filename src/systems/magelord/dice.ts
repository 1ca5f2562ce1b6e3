import type { Chance } from '../../dice/chance.ts';
import type { Settings } from './settings/index.ts';

export const SIDES = 6;
const ONE_DIE = { dice: 1, sides: SIDES };
const TWO_DICE = { dice: 2, sides: SIDES };

function rollDie(chance: Chance): number {
  return chance.total(ONE_DIE);
}

/** M5: whether it hits. The defender rolls nothing. */
export function rollAttack(chance: Chance, attack: number, defence: number): boolean {
  return chance.total(TWO_DICE) + attack >= defence;
}

/** M6: whether it works. */
export function rollPower(chance: Chance, need: number): boolean {
  return chance.total(TWO_DICE) >= need;
}

/** M4: whether a run through difficult ground wounds. */
export function rollStumble(chance: Chance, { stumbleOn }: Settings): boolean {
  return rollDie(chance) <= stumbleOn;
}
