import { expect, test } from 'vitest';
import { planTurn } from './push-luck.ts';

const gamble = (name, careful, bold, risk) => ({
  name,
  chosen: 0,
  stakes: [
    { gain: careful, risk: 0 },
    { gain: bold, risk },
  ],
});

test('between equals, all but the last are careful', () => {
  const gambles = [gamble('a', 4, 5, 0.5), gamble('b', 4, 5, 0.5), gamble('c', 4, 5, 0.5)];
  expect(planTurn(gambles)).toBe(13);
  expect(gambles.map(({ chosen }) => chosen)).toEqual([0, 0, 1]);
});

test('safe stakes come first, and then the risks by what they bring', () => {
  const gambles = [gamble('small', 0, 4, 0.5), gamble('large', 0, 40, 0.5), gamble('sure', 9, 10, 0.5)];
  expect(planTurn(gambles)).toBe(9 + 40 + 4 / 2);
  expect(gambles.map(({ name }) => name)).toEqual(['sure', 'large', 'small']);
});
