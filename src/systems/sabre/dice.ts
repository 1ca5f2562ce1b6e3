import type { Chance } from '../../dice/chance.ts';
import type { Attack } from './events.ts';
import type { Settings } from './settings/index.ts';

export const SIDES = 10;

/** How many of some dice come up at or under a value. */
export function rollUnder(chance: Chance, dice: number, value: number): number {
  return dice === 0 || value <= 0 ? 0 : chance.successes([{ dice, sides: SIDES, need: value, under: true }]);
}

/** B8: a 1 always succeeds for Skill and Morale, and no value is certain. */
export function bounded({ bestValue }: Settings, value: number, least = 1): number {
  return Math.max(least, Math.min(bestValue, value));
}

/** B8, B10: each hit at long range is rolled once more, and must hit again. */
export function rollHits(
  chanceFor: (purpose: 'hit' | 'longRange') => Chance,
  { dice, long, skill }: Attack,
): number {
  const near = rollUnder(chanceFor('hit'), dice - long, skill);
  return long === 0
    ? near
    : near + rollUnder(chanceFor('longRange'), rollUnder(chanceFor('hit'), long, skill), skill);
}

/** B8: the hits that Armour does not cancel. */
export function rollWounds(chance: Chance, hits: number, armour: number): number {
  return hits - rollUnder(chance, hits, armour);
}

/** A whole attack, for its odds. */
export function rollAttack(chance: Chance, attack: Attack): number {
  return chance.stages(0, [
    (dice) => rollHits(() => dice, attack),
    (dice, hits) => rollWounds(dice, hits, attack.armour),
  ]);
}
