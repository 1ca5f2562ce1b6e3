import fc from 'fast-check';
import { expect, test } from 'vitest';
import { copy } from './json.ts';

test('a copy is what a trip through JSON gives', () => {
  const anything = fc.anything({
    key: fc.constantFrom('a', 'b', '7', '__proto__', 'constructor'),
    withDate: true,
    withMap: true,
    withNullPrototype: true,
    withSparseArray: false,
  });
  fc.assert(
    fc.property(anything, (value) => {
      expect(copy([value])).toEqual(JSON.parse(JSON.stringify([value])));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a copy shares nothing with its original', () => {
  const state = { units: [{ cards: [1, 2] }] };
  copy(state).units[0].cards.pop();
  expect(state.units[0].cards).toEqual([1, 2]);
});
