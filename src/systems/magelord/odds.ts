import { meanOf } from '../../dice/enumerate.ts';
import { rollAttack, rollPower, rollStumble } from './dice.ts';
import type { Settings } from './settings/index.ts';

// Every number here comes from running the rules' own dice functions over all the ways that they can fall.

/** Every need past a double 6 is alike. */
const IMPOSSIBLE = 13;
const NEEDS = Array.from({ length: IMPOSSIBLE + 1 }, (_, need) => need);
const TO_HIT = NEEDS.map((need) => meanOf((chance) => rollAttack(chance, 0, need)));
const TO_WORK = NEEDS.map((need) => meanOf((chance) => rollPower(chance, need)));

export function chanceToHit(attack: number, defence: number): number {
  return TO_HIT[Math.max(0, Math.min(IMPOSSIBLE, defence - attack))]!;
}

export function chanceToWork(need: number): number {
  return TO_WORK[Math.max(0, Math.min(IMPOSSIBLE, need))]!;
}

export function chanceToStumble(settings: Settings): number {
  return meanOf((chance) => rollStumble(chance, settings));
}
