import { describe, expect, test } from 'vitest';
import { openCatalogue } from '../node/plugins.ts';
import { oddsOf, rollOf } from './odds.ts';

const catalogue = await openCatalogue();

describe('Attrition’s procedures, against odds worked out elsewhere', () => {
  test.each([
    [
      'attrition.hits icons=4,3,2',
      0,
      '1/1458 2/243 83/1944 731/5832 445/1944 523/1944 148/729 23/243 2/81 2/729',
    ],
    ['attrition.absorb hand=2,2,2 hits=14', 3, '1'],
    ['attrition.absorb hand=0,0,2 hits=8', 0, '1'],
    ['attrition.absorb hand=2,2,2 hits=45', 7, '1'],
    ['attrition.volley icons=4,3,2 hand=2,2,2', 0, '301/5832 3635/5832 79/243'],
  ])('%s', async (line, least, fractions) => {
    const { exact, outcomes } = await oddsOf(catalogue, line);
    expect(exact).toBe(true);
    expect(outcomes.map(({ value, p }) => [value, p])).toEqual(
      fractions.split(/\s+/).map((p, index) => [least + index, p]),
    );
  });

  test('words come in the procedure’s order, with names and no mean', async () => {
    const { outcomes, mean } = await oddsOf(catalogue, 'attrition.melee attacker=4,3,2 defender=2,2,4');
    expect(outcomes).toMatchObject([
      { value: 'attacker', p: '399251/629856' },
      { value: 'tie', p: '2840237/17006112', label: { fr: 'égalité' } },
      { value: 'defender', p: '1693049/8503056' },
    ]);
    expect(mean).toBeUndefined();
  });
});

test('the largest melee is still exact', async () => {
  const { exact, outcomes } = await oddsOf(
    catalogue,
    'attrition.melee attacker=100,100,100 defender=100,100,100',
  );
  expect([exact, outcomes[0]!.p]).toEqual([true, outcomes[2]!.p]);
});

test('a line may be notation, and a procedure’s case and spaces do not matter', async () => {
  expect((await oddsOf(catalogue, 'd6!', { depth: 0 })).mean?.fraction).toBe('7/2');
  expect((await oddsOf(catalogue, ' Attrition.Hits  Icons = 3, 0, 0 ')).mean?.fraction).toBe('2');
});

test('a setting changes the odds of that call alone', async () => {
  const mean = async (settings: Record<string, string>) =>
    (await oddsOf(catalogue, 'attrition.hits icons=3,0,0', { settings })).mean?.value;
  expect([await mean({ greenNeed: '5' }), await mean({})]).toEqual([1, 2]);
  await expect(mean({ greenNeeds: '5' })).rejects.toThrow('Did you mean “greenNeed”?');
});

test('a roll reads real dice colour by colour', async () => {
  const { value, pools } = await rollOf(catalogue, 'attrition.hits icons=2,0,1', { faces: [3, 2, 4] });
  expect(value).toBe(1);
  expect(pools).toMatchObject([
    { notation: '2d6cs>=3', colour: 'green', dice: [{ use: 'success' }, { use: 'failure' }] },
    { notation: '1d6cs>=5', colour: 'red', value: 0 },
  ]);
  expect((await rollOf(catalogue, '2d6', { faces: [3, 2] })).value).toBe(5);
});

test.each([
  ['attrition.hit', 'Did you mean “attrition.hits”?'],
  ['atrition.melee', 'Did you mean “attrition.melee”?'],
  ['attrition', 'There is no procedure “attrition”.'],
  ['attrition.constructor', 'Choose from: attrition.hits, '],
  ['attrition.hits 4,3,2', 'not “4,3,2”. The parameters are: icons.'],
  ['attrition.hits __proto__=1', 'There is no parameter “__proto__”.'],
  ['attrition.absorb hits=1 hits=2', '“hits” is given twice.'],
])('%s is refused', async (line, complaint) => {
  await expect(oddsOf(catalogue, line)).rejects.toThrow(complaint);
});
