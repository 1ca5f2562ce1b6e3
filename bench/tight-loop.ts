import type { Random } from 'sandtable';
import type { Played, Streams } from './yardstick.ts';

const strength = new Int8Array(12);
const at = new Int8Array(12);
const acted = new Uint8Array(12);
const bag = new Int8Array(2);
const total = new Int8Array(2);
const options = new Int8Array(6);

/** Yardstick with no engine: one function, fixed numbers, nothing allocated and nothing checked. */
export function tightLoop({ dice, sides }: Streams): Played {
  strength.fill(6);
  at.fill(0, 0, 6).fill(48, 6);
  total.fill(36);
  let decisions = 0;
  let turns = 0;
  while (turns < 12 && total[0]! > 0 && total[1]! > 0) {
    turns++;
    bag[0] = bag[1] = 0;
    for (let unit = 0; unit < 12; unit++) {
      acted[unit] = 0;
      if (strength[unit]! > 0) bag[unit < 6 ? 0 : 1]!++;
    }
    while (bag[0] + bag[1] > 0) {
      const side: 0 | 1 = dice.below(bag[0] + bag[1]) < bag[0] ? 0 : 1;
      const random: Random = sides[side];
      bag[side]!--;
      decisions += 2;

      let count = 0;
      for (let unit = side * 6, end = unit + 6; unit < end; unit++) {
        if (strength[unit]! > 0 && acted[unit] === 0) options[count++] = unit;
      }
      const unit = options[count === 1 ? 0 : random.below(count)]!;
      const here = at[unit]!;
      acted[unit] = 1;

      count = 0;
      for (let enemy = 6 - side * 6, end = enemy + 6; enemy < end; enemy++) {
        if (strength[enemy]! > 0 && Math.abs(at[enemy]! - here) <= 18) options[count++] = enemy;
      }
      const order = random.below(count + 2);
      if (order < 2) {
        at[unit] = Math.max(0, Math.min(48, here + (order === side ? 6 : -6)));
        continue;
      }

      const target = options[order - 2]!;
      let hits = 0;
      for (let die = strength[unit]!; die > 0; die--) if (dice.below(6) >= 4) hits++;
      const lost = Math.min(hits, strength[target]!);
      strength[target]! -= lost;
      total[1 - side]! -= lost;
      if (strength[target] === 0 && acted[target] === 0) bag[1 - side]!--;
      if (total[1 - side] === 0) break;
    }
  }
  return { winner: total[0] === total[1] ? -1 : total[0]! > total[1]! ? 0 : 1, turns, decisions };
}
