import { describe, expect, test } from 'vitest';
import { diceOdds } from '../dice/notation/index.ts';
import { describeOdds } from './odds-table.ts';
import { Workplace, YARDSTICK } from './testing/command.ts';

const run = (...args: string[]) => new Workplace().run(...args);
const json = async (...args: string[]): Promise<unknown> => JSON.parse((await run(...args, '--json')).out);
const table = (text: string, all = false) => describeOdds(diceOdds(text), all, 'en');

describe('the table', () => {
  test('has exactly, at least, at most and a bar', () => {
    expect(table('2d2')).toEqual([
      '  Value       Exactly  At least  At most',
      '      2  1/4   25.00%   100.00%   25.00%  ████████████',
      '      3  1/2   50.00%    75.00%   75.00%  ████████████████████████',
      '      4  1/4   25.00%    25.00%  100.00%  ████████████',
      '',
      'Mean: 3',
    ]);
  });

  test('folds a long tail, and never rounds the possible to 0% or the uncertain to 100%', () => {
    expect(table('2d6!').slice(-6)).toEqual([
      '         43   <0.01%     0.01%  >99.99%',
      '  44 to 156   <0.01%    <0.01%  100.00%',
      '',
      'Mean: 8.4',
      'Chance that the depth cuts a die short: 0.0000000153%',
      'Some values share a line; --all lists each.',
    ]);
  });

  test('groups very many values by round numbers, unless all are asked for', () => {
    expect(table('d1000')[2]).toMatch(/^ +21 to 40 +2\.00% +98\.00% +4\.00%/);
    expect(table('d1000', true)).toHaveLength(1003);
  });
});

describe('sandtable odds', () => {
  test('takes a leading minus as dice, and words as one expression', async () => {
    expect(await json('odds', '-d2', '-', '1', '--lang', 'fr')).toEqual({
      meaning: 'moins un dé à 2 faces moins 1',
      exact: true,
      mean: '-5/2',
      outcomes: [
        { value: -3, p: '1/2' },
        { value: -2, p: '1/2' },
      ],
    });
    expect(await json('odds', '--depth', '1', '-1d6!')).toMatchObject({ cutShort: '1/36' });
  });

  test('warns on standard error', async () => {
    const { code, out, errors } = await run('odds', '10d6>5');
    expect([code, out.split('\n')[0]]).toEqual([
      0,
      '1 if the total of 10 six-sided dice is more than 5, otherwise 0',
    ]);
    expect(errors).toContain('10d6cs>5');
  });

  test('points at a syntax error', async () => {
    expect(await run('odds', '2d6 + x')).toEqual({
      code: 2,
      out: '',
      errors: '  2d6 + x\n        ^\nColumn 7: “x” does not fit here. Write a number or dice, such as 2d6.\n',
    });
  });

  test('takes a procedure with a house rule, and a setting over it', async () => {
    const place = new Workplace({
      'house.yaml': 'extends: attrition\nname: Hard\nsettings: { greenNeed: 6, redNeed: 6 }\n',
    });
    const { out } = await place.run(
      'odds',
      'attrition.hits',
      'icons=6,0,6',
      '--house',
      'house.yaml',
      '--set',
      'redNeed=4',
    );
    expect(out).toMatch(/^attrition\.hits icons=6,0,6: hits scored\n[^]*\nMean: 4\n$/);
  });

  test('takes a plugin’s procedure', async () => {
    expect(await json('odds', 'yardstick.volley', ...YARDSTICK)).toMatchObject({ exact: true });
  });
});

describe('sandtable roll', () => {
  test('explains real dice', async () => {
    expect((await run('roll', '4d6r1!kh3', '--dice', '1,6,2,3,5,4')).out.split('\n').slice(2)).toEqual([
      '  4d6r1!kh3  1→5 6! 4 (2) (3) = 15',
      '             re-rolled: 1',
      '             exploded: 6',
      '             dropped: 2, 3',
      '',
      'Result: 15',
      '',
    ]);
    expect(
      await json('roll', 'attrition.melee', 'attacker=1,0,0', 'defender=0,0,1', '--dice', '3,4'),
    ).toMatchObject({
      value: 'attacker',
      dice: [3, 4],
    });
  });

  test('repeats a seed', async () => {
    const [first, again, other] = await Promise.all(
      ['1', '1', '2'].map((seed) => json('roll', '20d6', '--seed', seed)),
    );
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });
});

test.each([
  [['odds', '2d6', '--jsno'], 'Did you mean “--json”?'],
  [['odds', 'd6!', '--depth', '-1'], '--depth: Give a whole number from 0 to 1,000'],
  [['roll', '2d6', '--dice', '1,x'], '“x” is not one'],
  [['roll', '2dF', '--dice', '-1,2'], 'Die number 2 cannot show 2'],
])('%j is a wrong call', async (args, complaint) => {
  expect(await run(...args)).toEqual({ code: 2, out: '', errors: expect.stringContaining(complaint) });
});
