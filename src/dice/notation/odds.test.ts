import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { greatestCommonDivisor } from '../fractions.ts';
import type { OddsTable } from '../odds.ts';
import { diceOdds } from './index.ts';
import { anyExample } from './testing/oracle.ts';

const pairs = ({ outcomes }: OddsTable) => outcomes.map(({ value, p }) => [value, p]);

function terms(fraction: string): [bigint, bigint] {
  const [numerator, denominator = '1'] = fraction.split('/');
  return [BigInt(numerator!), BigInt(denominator)];
}

describe('odds worked out elsewhere', () => {
  test.each([
    [
      '4d6kh3',
      3,
      `1/1296 1/324 5/648 7/432 19/648 31/648 91/1296 61/648 37/324 167/1296 43/324 10/81 131/1296
       47/648 1/24 7/432`,
    ],
    ['2D6 <= 8', 0, '5/18 13/18'],
    ['3k2>2k2', 0, '247/648 401/648'],
    [
      '10d6cs>=5',
      0,
      `1024/59049 5120/59049 1280/6561 5120/19683 4480/19683 896/6561 1120/19683 320/19683 20/6561
       20/59049 1/59049`,
    ],
    [
      '(10d6cs>=3)d6cs>=4',
      0,
      `1024/59049 5120/59049 1280/6561 5120/19683 4480/19683 896/6561 1120/19683 320/19683 20/6561
       20/59049 1/59049`,
    ],
    ['4d6r1cs>=4', 0, '625/20736 875/5184 1225/3456 1715/5184 2401/20736'],
    [
      '2d6!',
      2,
      `1/36 1/18 1/12 1/9 5/36 1/9 5/54 2/27 1/18 1/27 5/108 1/27 13/432 5/216 7/432 1/108 5/432 1/108
       29/3888 11/1944 5/1296 1/486 5/1944 1/432 29/15552 11/7776 5/5184 1/1944 5/15552 7/23328 17/69984
       13/69984 1/7776 5/69984 5/139968 5/139968 49/1679616 19/839808 1/62208 1/104976 5/1679616
       1/279936 5/1679616 1/419904 1/559872 1/839808 1/1679616`,
    ],
    ['4dF+1', -3, '1/81 4/81 10/81 16/81 19/81 16/81 10/81 4/81 1/81'],
    ['0d6', 0, '1'],
  ])('%s, at depth 3', (text, least, fractions) => {
    const expected = fractions.split(/\s+/).map((p, index) => [least + index, p]);
    expect(pairs(diceOdds(text, { depth: 3 }))).toEqual(expected);
  });

  test.each([
    ['d%', '101/2'],
    ['-3d6', '-21/2'],
    ['2+3*4-1', '13'],
    ['10-3-2', '5'],
    ['(2+3)*-4', '-20'],
    ['d6*d6', '49/4'],
    ['2d20kh1', '553/40'],
    ['2d20kl1', '287/40'],
    ['d6rr<3', '9/2'],
    ['d{-2,0,0,1}', '-1/4'],
    ['(d4)d6', '35/4'],
    ['3d6kh0', '0'],
    ['1000d6', '3500'],
    ['1000d6cs>=5', '1000/3'],
    ['10d{1,100,10000,1000000}', '5050505/2'],
  ])('the mean of %s is %s', (text, mean) => {
    expect(diceOdds(text).mean?.fraction).toBe(mean);
  });

  test('a thousand dice all show 6 once in 6 to the thousandth', () => {
    const { outcomes } = diceOdds('1000d6');
    expect(outcomes).toHaveLength(5001);
    expect(outcomes.at(-1)).toMatchObject({ value: 6000, p: `1/${6n ** 1000n}` });
    expect(outcomes.reduce((total, { chance }) => total + chance, 0)).toBeCloseTo(1, 12);
  });

  test.each(['10d10!!kh5', '10d10!kh5'])('%s is 5 only when every die shows 1', (text) => {
    expect(pairs(diceOdds(text))[0]).toEqual([5, '1/10000000000']);
  });

  test('the depth is 12 unless given, and counts along each first die’s chain', () => {
    expect(pairs(diceOdds('2d6!')).at(-1)).toEqual([156, `1/${6n ** 26n}`]);
    expect(diceOdds('d6!').cutShort?.fraction).toBe(`1/${6n ** 13n}`);
    expect(diceOdds('2d6!', { depth: 0 }).cutShort?.fraction).toBe('11/36');
    expect(diceOdds('2d6').cutShort).toBeUndefined();
  });
});

describe('any small expression', () => {
  test('agrees with trying every face', () => {
    const property = fc.property(anyExample, ({ text, depth, falls }) => {
      const expected = new Map<number, number>();
      let cut = 0;
      for (const { value, chance, isCut } of falls) {
        expected.set(value, (expected.get(value) ?? 0) + chance);
        if (isCut) cut += chance;
      }
      const { outcomes, cutShort } = diceOdds(text, { depth });
      expect(outcomes.map(({ value }) => value)).toEqual([...expected.keys()].sort((a, b) => a - b));
      for (const { value, chance } of outcomes) expect(chance).toBeCloseTo(expected.get(Number(value))!, 11);
      expect(cutShort?.value ?? 0).toBeCloseTo(cut, 11);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  test('has reduced fractions that add up to exactly 1', () => {
    const property = fc.property(anyExample, ({ text, depth }) => {
      let [sum, outOf] = [0n, 1n];
      for (const { p, chance } of diceOdds(text, { depth }).outcomes) {
        const [numerator, denominator] = terms(p);
        expect(greatestCommonDivisor(numerator, denominator)).toBe(1n);
        expect(Number(numerator) / Number(denominator)).toBeCloseTo(chance, 14);
        [sum, outOf] = [sum * denominator + numerator * outOf, outOf * denominator];
      }
      expect(sum).toBe(outOf);
    });
    fc.assert(property, { seed: 2, numRuns: 200 });
  });
});

test.each([
  ['4 D 6 K H 3', '4d6kh3'],
  ['4k3', '4d6kh3'],
  ['4d6k3', '4d6dl1'],
  ['2d20kh', '2d20dl'],
  ['30d6kl20', '30d6dh10'],
  ['40d6', '15d6+25d6'],
  ['12d6r1', '12d6r1kh12'],
  ['5d10!', '5d10!!'],
  ['5d6!kh65', '5d6!'],
  ['4d6ro1', '4d6r<2'],
  ['4d6r1r2', '4d6r<=2'],
  ['4d6cs>=4kh3!r1', '4d6r1!kh3cs>=4'],
  ['d6!-1', '(d6!)-1'],
  ['2d10!>=9', '2d10!>8'],
  ['5d6cs!=3', '5-5d6cs3'],
  ['2d6 − 1 ≥ 3 × 2', '2d6>=7'],
  ['(20d6cs>=3)d6cs>=4', '20d6cs>=5'],
])('%s is %s', (one, other) => {
  expect(pairs(diceOdds(one))).toEqual(pairs(diceOdds(other)));
});
