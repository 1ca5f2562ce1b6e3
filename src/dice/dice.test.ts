import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { surprise } from '../battery/odds.ts';
import { sidesOf, type Chance } from './chance.ts';
import { probabilities, probability } from './distribution.ts';
import { enumerate, TooManyPaths } from './enumerate.ts';
import { secureRandom, seededRandom, type Random } from './random.ts';
import { FaceReader, Sampler } from './sample.ts';

const whole = (min: number, max: number) => fc.integer({ min, max });
const pool = fc.record({ dice: whole(0, 3), sides: whole(1, 4), need: whole(0, 5) });

/** The slow, obvious oracle: runs the rule on every face of every die. */
function bruteForce(rule: (chance: Chance) => number): Map<number, number> {
  const odds = new Map<number, number>();
  function follow(faces: number[], share: number) {
    let [used, unrolled] = [0, 0];
    const below = (count: number) => faces[used++] ?? ((unrolled ||= count), 0);
    const value = rule(new Sampler({ below }));
    if (unrolled === 0) odds.set(value, (odds.get(value) ?? 0) + share);
    for (let face = 0; face < unrolled; face++) follow([...faces, face], share / unrolled);
  }
  follow([], 1);
  return odds;
}

const anyRule = fc.tuple(pool, pool, whole(0, 4)).map(([first, second, keep]) => (chance: Chance) => {
  const hits = chance.successes([first, { dice: 1, sides: 2, need: 2 }]);
  return hits > 1 ? chance.total(second, keep) : 100 + chance.draw([hits, 0, 2]) + chance.pick(2);
});

describe('exact odds', () => {
  test('agree with trying every face', () => {
    const property = fc.property(anyRule, (rule) => {
      const expected = bruteForce(rule);
      const { outcomes, total } = enumerate(rule);
      expect(outcomes).toHaveLength(expected.size);
      for (const { value, weight } of outcomes)
        expect(probability(weight, total)).toBeCloseTo(expected.get(value)!, 12);
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  test('the best three of four dice make 18 in 21 rolls of 1296', () => {
    expect(probabilities(enumerate((chance) => chance.total({ dice: 4, sides: 6 }, 3)))[18]).toBe(21 / 1296);
  });

  test('three ten-dice volleys are out of reach unmerged, and a few thousand paths in stages', () => {
    const volley = (chance: Chance, total: number) => {
      const roll = (dice: number) => chance.successes([{ dice, sides: 6, need: 4 }]);
      return total + roll(roll(roll(10)));
    };
    const unmerged = (chance: Chance) => volley(chance, volley(chance, volley(chance, 0)));
    expect(() => enumerate(unmerged, { paths: 10_000 })).toThrow(TooManyPaths);
    const staged = enumerate((chance) => chance.stages(0, [volley, volley, volley]), { paths: 10_000 });
    const atOnce = enumerate((chance) => chance.successes([{ dice: 30, sides: 8, need: 8 }]));
    expect(probabilities(staged)).toEqual(probabilities(atOnce));
  });

  test('a stage may change its record in place', () => {
    const stage = (chance: Chance, record: { heads: number }) => ((record.heads += chance.pick(2)), record);
    const odds = enumerate((chance) => chance.stages({ heads: 0 }, [stage, stage]).heads);
    expect([...probabilities(odds)]).toEqual([0.25, 0.5, 0.25]);
  });

  test('a roll that may never stop is refused', () => {
    const rollOff = (chance: Chance): number => chance.pick(3) || rollOff(chance);
    expect(() => enumerate(rollOff)).toThrow(TooManyPaths);
  });
});

describe('rolling', () => {
  const draws = (random: Random, count: number, length: number) =>
    Array.from({ length }, () => random.below(count));

  test('reading faces gives what sampling does, from as much of the stream', () => {
    const property = fc.property(anyRule, fc.nat(), (rule, seed) => {
      const [quick, slow] = [seededRandom(seed), seededRandom(seed)];
      const reader = new FaceReader({
        faces: (roll) => sidesOf(roll).map((sides) => slow.below(sides) + 1),
        pick: (count) => slow.below(count),
      });
      expect([rule(reader), slow.below(1e6)]).toEqual([rule(new Sampler(quick)), quick.below(1e6)]);
    });
    fc.assert(property, { seed: 1 });
  });

  test.each([
    ['a seeded stream', () => draws(seededRandom(1), 6, 30_000)],
    ['the secure source', () => draws(secureRandom(), 6, 30_000)],
    [
      'the first roll of each battle',
      () => Array.from({ length: 30_000 }, (_, battle) => seededRandom(1, battle).below(6)),
    ],
    [
      'a range that 31 bits do not divide',
      () => draws(seededRandom(1), 6 * 2 ** 28, 30_000).map((value) => value >> 28),
    ],
  ])('%s is uniform', (_, roll) => {
    const faces = roll();
    for (let face = 0; face < 6; face++) {
      expect(surprise(faces.filter((other) => other === face).length, faces.length, 1 / 6)).toBeLessThan(25);
    }
  });

  test('each seed, battle and stream has its own numbers, the same every time', () => {
    const all = () =>
      Array.from({ length: 1000 }, (_, n) =>
        draws(seededRandom(n % 10, Math.floor(n / 10) % 10, Math.floor(n / 100)), 1e6, 2).join(),
      );
    expect(new Set(all()).size).toBe(1000);
    expect(all()).toEqual(all());
  });
});
