import { Memo } from '../../bots/memo.ts';
import { probabilities } from '../../dice/distribution.ts';
import { enumerate, meanOf } from '../../dice/enumerate.ts';
import { drawReds, rollFailures, type Bag } from './dice.ts';

/** Both depend only on their keys, so every battle may share them. */
const FAILURES = new Map<number, Float64Array>();
const REDS = new Memo(14);
const MOST_FACES = 8;

/** The chance of each number of failures, from the rule's own roll. */
export function failureChances(dice: number, need: number): Float64Array {
  const key = dice * MOST_FACES + need;
  let chances = FAILURES.get(key);
  if (!chances)
    FAILURES.set(key, (chances = probabilities(enumerate((chance) => rollFailures(chance, dice, need)))));
  return chances;
}

/** The chance that a draw holds at least so many reds, from the rule's own draw. */
export function chanceOfReds(bag: Bag, dice: number, least: number): number {
  const key = dice * MOST_FACES + least;
  const known = REDS.get(bag.blue, bag.red, key);
  return Number.isNaN(known)
    ? REDS.set(
        bag.blue,
        bag.red,
        key,
        meanOf((chance) => drawReds(chance, bag, dice) >= least),
      )
    : known;
}
