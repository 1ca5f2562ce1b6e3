import { expect, test } from 'vitest';
import { diceOdds } from '../../dice/notation/index.ts';
import { percent } from './numbers.ts';
import { Series, spanOf, type Mode } from './series.ts';

test.each<[string, number, Mode, string]>([
  ['2d6', 7, 'exactly', '16.67%'],
  ['2*d6', 5, 'exactly', '0%'],
  ['2*d6', 5, 'atLeast', '66.67%'],
  ['2*d6', 5, 'atMost', '33.33%'],
  ['30d6', 30, 'atLeast', '100%'],
  ['30d6', 31, 'atLeast', '>99.99%'],
  ['30d6', 180, 'exactly', '<0.01%'],
  ['30d6', 181, 'atLeast', '0%'],
])('%s gives %i, %s, %s of the time', (dice, value, mode, shown) => {
  expect(percent(new Series(diceOdds(dice)).chanceOf(value, mode), 'en')).toBe(shown);
});

test('a chart drops the far tail of an exploding die, and keeps a place for the total that it cannot make', () => {
  const { values, trimmed } = spanOf([new Series(diceOdds('d6!'))]);
  expect(values).toContain(6);
  expect([trimmed, values.at(-1)]).toEqual([true, 32]);
});
