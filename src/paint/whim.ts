import { pickOne, seededRandom } from '../dice/random.ts';

/** The painter's small choices. The same seed always paints the same picture. */
export interface Whim {
  between(least: number, most: number): number;
  /** From −`most` to `most`. */
  about(most: number): number;
  pick<Item>(items: readonly Item[]): Item;
}

const STEPS = 4096;

export function whimOf(seed: string): Whim {
  let hash = 0;
  for (const character of seed) hash = (Math.imul(hash, 31) + character.charCodeAt(0)) | 0;
  const random = seededRandom(hash);
  const between = (least: number, most: number): number =>
    least + ((most - least) * random.below(STEPS)) / STEPS;
  return { between, about: (most) => between(-most, most), pick: (items) => pickOne(random, items) };
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
