import { expect, test } from 'vitest';
import { fairPairing } from './factions.ts';

const results = (first, second) => ({ sides: [{ wins: first }, { wins: second }] });

test.each([
  [results(60, 40), results(30, 70), true],
  [results(60, 40), results(29, 71), false],
  [results(30, 70), results(61, 39), false],
  [results(90, 10), results(90, 10), true],
  [results(0, 0), results(0, 0), false],
])('M7: a pairing is judged over both sides of the table: %j and %j', (home, away, met) => {
  expect(fairPairing(['one', 'other'], home, away).met).toBe(met);
});
