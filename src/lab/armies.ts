import type { Random } from '../dice/random.ts';

/** Each side's units, as places in a list of wares. */
export type Armies = [number[], number[]];

/** How far apart two armies' points are meant to be, at most, in hundredths. */
const MOST_ODDS = 30;
const TRIES = 4;

/**
 * Two armies of roughly equal points. Only roughly: were they always equal, nothing would show what a
 * point is worth.
 */
export function pitchedArmies(
  costs: readonly number[],
  [least, most]: readonly [number, number],
  random: Random,
): Armies {
  const anyWare = (): number => random.below(costs.length);
  const pointsOf = (army: readonly number[]): number => army.reduce((sum, ware) => sum + costs[ware]!, 0);
  const first = Array.from({ length: least + random.below(most - least + 1) }, anyWare);
  const odds = random.below(MOST_ODDS + 1) - random.below(MOST_ODDS + 1);
  const budget = (pointsOf(first) * (100 + odds)) / 100;
  const miss = (army: readonly number[]): number => Math.abs(pointsOf(army) - budget);
  let second: number[] | undefined;
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const drawn = Array.from({ length: most }, anyWare);
    for (let size = least; size <= most; size++) {
      const army = drawn.slice(0, size);
      if (!second || miss(army) < miss(second)) second = army;
    }
  }
  return random.below(2) === 0 ? [first, second!] : [second!, first];
}

export function pairsAmong(wares: number): number {
  return (wares * (wares - 1)) / 2;
}

/** Duels go in rounds. In each, every pair meets once, and changes sides for the next. */
export function duelArmies(wares: number, battle: number): Armies {
  const round = Math.floor((battle - 1) / pairsAmong(wares));
  let later = (battle - 1) % pairsAmong(wares);
  let one = 0;
  while (later >= wares - 1 - one) later -= wares - 1 - one++;
  const other = one + 1 + later;
  return (round + one + other) % 2 === 0 ? [[one], [other]] : [[other], [one]];
}
