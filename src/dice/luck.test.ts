import { expect, test } from 'vitest';
import { luckOf } from './luck.ts';

const hits = (need, ...faces) => ({
  roll: { kind: 'successes', pools: [{ dice: faces.length, sides: 6, need }] },
  faces,
});
const best = (keep, ...faces) => ({
  roll: { kind: 'total', pools: [{ dice: faces.length, sides: 6 }], keep },
  faces,
});

test('successes are added over every roll', () => {
  // Two dice on 4+ and one on 5+: none hits 2 times in 12, one 5 times, two 4 times, and all three once.
  expect(luckOf([hits(4, 6, 3), hits(5, 5)])).toEqual([
    {
      kind: 'successes',
      dice: 3,
      rolled: 2,
      expected: expect.closeTo(4 / 3, 12),
      atLeast: expect.closeTo(5 / 12, 12),
      atMost: expect.closeTo(11 / 12, 12),
    },
  ]);
});

test('totals are kept apart from successes, and count only the dice kept', () => {
  const [, totals] = luckOf([best(1, 2, 6), hits(4, 1), best(2, 6, 6)]);
  expect(totals).toMatchObject({ kind: 'total', dice: 4, rolled: 18 });
  expect(totals.expected).toBeCloseTo(161 / 36 + 7, 12);
  expect(totals.atLeast).toBeCloseTo(11 / 36 / 36, 12);
});

test('a side that never rolled has no luck', () => {
  expect(luckOf([])).toEqual([]);
});
