import { expect, test } from 'vitest';
import { seededRandom } from '../dice/random.ts';
import { floored, meanOf, shareOf, wilsonInterval, zAmong } from './interval.ts';

test.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [20, 20, 0.8389, 1],
  [0, 0, 0, 1],
])('%i of %i lies between %f and %f', (successes, trials, low, high) => {
  expect(wilsonInterval(successes, trials)).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
});

test('intervals cover a known rate about 95% of the time', () => {
  const random = seededRandom(1);
  const covers = Array.from({ length: 4000 }, () => {
    const wins = Array.from({ length: 300 }, () => random.below(10)).filter((roll) => roll < 3).length;
    const [low, high] = wilsonInterval(wins, 300);
    return low <= 0.3 && 0.3 <= high;
  });
  expect(Math.abs(covers.filter(Boolean).length / covers.length - 0.95)).toBeLessThan(0.015);
});

test('what has not happened in 20 battles may yet happen in one of six', () => {
  const sums = { battles: 20, part: 0, whole: 60, partSquared: 0, wholeSquared: 180, product: 0 };
  expect(shareOf(sums)).toEqual({ value: 0, interval: [0, expect.closeTo(0.1611, 4)] });
});

test('one figure among fifty must stand 3.29 deviations out', () => {
  expect(zAmong(50)).toBeCloseTo(3.2905, 2);
});

test('the mean of a count has no interval below nothing', () => {
  // Four battles, with 0, 0, 1 and 4 changes of lead.
  const mean = meanOf(4, 5, 17);
  expect(mean.interval![0]).toBeLessThan(0);
  expect(floored(mean)).toEqual({ value: 1.25, interval: [0, mean.interval![1]] });
});
