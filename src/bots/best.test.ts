import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bestFirst } from './best.ts';
import { Memo } from './memo.ts';

test('the best come first, and equals stay in their order', () =>
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -3, max: 3 })), (scores) => {
      const items = scores.map((score, place) => ({ score, place }));
      expect(bestFirst([...items])).toEqual(items.toSorted((a, b) => b.score - a.score));
    }),
    { seed: 1 },
  ));

test('a new memo knows nothing, even under keys of zero, and gives back only what was set under the whole key', () => {
  const memo = new Memo(1);
  expect(memo.get(0, 0, 0)).toBeNaN();
  memo.set(0, 0, 0, 7);
  expect([memo.get(0, 0, 0), memo.get(-1, 0, 0), memo.get(0, 1, 0), memo.get(0, 0, 1)]).toEqual([
    7,
    NaN,
    NaN,
    NaN,
  ]);
});
