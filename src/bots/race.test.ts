import { expect, test } from 'vitest';
import { seededRandom } from '../dice/random.ts';
import { race } from './race.ts';

/** Results that share most of their luck, as playouts in one world do. */
function run(
  means: number[],
  runs: number,
  {
    seed = 1,
    expected = means.map(() => 0),
    noise = 0.2,
    elapsed = undefined as (() => number) | undefined,
  } = {},
) {
  const random = seededRandom(seed);
  const luck = (size: number) => size * (random.below(201) / 100 - 1);
  const counts = means.map(() => 0);
  const heat = (entrants: readonly number[]) => {
    const shared = luck(0.3);
    return entrants.map((entrant) => (counts[entrant]!++, means[entrant]! + shared + luck(noise)));
  };
  const winner = race({ expected, weight: 5, spread: 0.03 }, { heat, runs, elapsed });
  return { winner, counts, spent: counts.reduce((a, b) => a + b) };
}

test('it finds an entrant that is a little better, under luck that is far larger', () => {
  const winners = Array.from(
    { length: 200 },
    (_, seed) => run([0.5, 0.5, 0.5, 0.58, 0.5, 0.5], 200, { seed }).winner,
  );
  expect(winners.filter((winner) => winner === 3).length).toBeGreaterThan(180);
});

test('it never spends more than its budget, whatever the field', () => {
  for (let entrants = 1; entrants <= 9; entrants++) {
    for (const runs of [1, 2, 3, 5, 8, 33])
      expect(run(Array(entrants).fill(0.5), runs).spent).toBeLessThanOrEqual(runs);
  }
});

test('it stops early when one is far ahead, and when nothing tells them apart', () => {
  const [apart, alike] = [run([0.2, 0.8, 0.2], 300), run([0.5, 0.5, 0.5], 300, { noise: 0 })];
  expect([apart.winner, alike.winner]).toEqual([1, 0]);
  expect(Math.max(apart.spent, alike.spent)).toBeLessThan(100);
});

test('form settles a close race, and results overturn it', () => {
  expect(run([0.5, 0.5], 8, { expected: [-0.2, 0], noise: 0.02 }).winner).toBe(1);
  expect(run([0.7, 0.5], 80, { expected: [-0.2, 0] }).winner).toBe(0);
});

test('it stops when its time is up', () => {
  let heats = 0;
  expect(run([0.5, 0.5], 10_000, { elapsed: () => ++heats / 4 }).spent).toBeLessThanOrEqual(8);
});
