import { expect, test } from 'vitest';
import { diceOdds } from '../../dice/notation/index.ts';
import { notationFor } from './table-talk.ts';

test.each([
  ['10d6 4+', '10d6cs>=4', 5],
  ['10 dice on 4+', '10d6cs>=4', 5],
  ['10 dés à 4+', '10d6cs>=4', 5],
  ['5D10, 7+', '5d10cs>=7', 2],
  ['12 attacks hitting on 3+, wounding on 4+', '(12d6cs>=3)d6cs>=4', 4],
  ['18 shots, 3+ re-rolling 1s, then 4+', '(18d6r1cs>=3)d6cs>=4', 7],
  ['18 tirs à 4+ puis 3+ en relançant les 1', '(18d6cs>=4)d6r1cs>=3', 7],
  ['12d6 relance les 1', '12d6r1', 47],
  ['12d6 3+ 4+', '(12d6cs>=3)d6cs>=4', 4],
  ['2d6 7+', '2d6>=7', 7 / 12],
  ['d20+5 vs 15', 'd20+5>=15', 0.55],
  ['2d6 - 1 contre 6', '2d6-1>=6', 7 / 12],
  ['4 dice', '4d6', 14],
])('“%s” is %s', (typed, notation, mean) => {
  expect(notationFor(typed)).toBe(notation);
  expect(diceOdds(notation).mean!.value).toBeCloseTo(mean);
});

test('N stands for the number of dice', () => {
  expect(notationFor('Nd6 5+')).toBe('Nd6cs>=5');
});

test.each(['10d6', '2d6+', '2d6 4+1', '10d64+', '10d6 3+ 4+ save 5+', '10d6 3+ 7+', 'attrition.hits'])(
  '“%s” gets no guess',
  (typed) => {
    expect(notationFor(typed)).toBeUndefined();
  },
);
