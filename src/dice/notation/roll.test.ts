import fc from 'fast-check';
import { expect, test } from 'vitest';
import { surprise } from '../../battery/odds.ts';
import { seededRandom } from '../random.ts';
import { diceOdds, rollDice } from './index.ts';
import { anyExample } from './testing/oracle.ts';

test.each([
  ['4k3', [6, 4, 1, 3], 13],
  ['d4-d8*2', [4, 8], -12],
  ['-d6*0', [4], 0],
  ['4dF+d{0,10}', [-1, -1, 0, 1, 10], 9],
  ['2d6r1', [1, 5, 1], 6],
  ['2d6rr1', [1, 5, 1, 2], 7],
  ['2d6!kh1', [6, 5, 3], 6],
  ['2d6!!kh1', [6, 5, 3], 9],
  ['d6!r1', [1, 6, 1, 2], 8],
  ['(3d6cs>=3)d6cs>=4', [3, 2, 6, 4, 1], 1],
  ['3k2>2k2', [1, 4, 4, 4, 4], 0],
  ['0d6', [], 0],
])('%s with %j makes %d', (text, faces, value) => {
  expect(rollDice(text, { faces })).toMatchObject({ value, dice: faces });
});

test('a roll says what became of each die', () => {
  const { pools } = rollDice('2d6r1!kh2cs>=6', { faces: [1, 6, 3, 6], depth: 1 });
  expect(pools[0]!.dice).toEqual([
    {
      throws: [
        { face: 1, fate: 'rerolled' },
        { face: 3, fate: 'stands' },
      ],
      value: 3,
      use: 'dropped',
    },
    { throws: [{ face: 6, fate: 'exploded' }], value: 6, use: 'success' },
    { throws: [{ face: 6, fate: 'cutShort' }], value: 6, use: 'success' },
  ]);
});

test.each([
  ['2d6!', [6, 1], 'Too few faces: 2 given, and the roll needs at least 3.'],
  ['2d6', [1, 2, 3, 4], 'takes 2 of the 4 given. Remove: 3, 4.'],
  ['d8+d6', [7, 7], 'Die number 2 cannot show 7. It can show 1 to 6.'],
  ['d{0,0,2}', [1], 'It can show 0, 2.'],
  ['d6', [1.5], 'cannot show 1.5'],
])('%s refuses the faces %j', (text, faces, complaint) => {
  expect(() => rollDice(text, { faces })).toThrow(complaint);
});

test('a roll that would go on and on is refused', () => {
  expect(() => rollDice('1000d1000rr>1', { random: seededRandom(1) })).toThrow('200,000 throws');
});

test('seeded rolls agree with the odds, and their faces repeat them', () => {
  const rolls = 400;
  const property = fc.property(anyExample, ({ text, depth }) => {
    const random = seededRandom(7);
    const rolled = Array.from({ length: rolls }, () => rollDice(text, { depth, random }));
    let seen = 0;
    for (const { value, chance } of diceOdds(text, { depth }).outcomes) {
      const count = rolled.filter((roll) => roll.value === value).length;
      expect(surprise(count, rolls, chance)).toBeLessThan(15);
      seen += count;
    }
    expect(seen).toBe(rolls);
    expect(rollDice(text, { depth, faces: rolled[0]!.dice })).toEqual(rolled[0]);
  });
  fc.assert(property, { seed: 3, numRuns: 120 });
});
