import { expect, test } from 'vitest';
import type { Chance } from './chance.ts';
import { procedureOdds, readArguments, rollProcedure, writeArgument } from './arguments.ts';
import type { Procedure } from './procedure.ts';

const text = (words: string) => ({ en: words, fr: words });
const name = text('a name');

const spell: Procedure = {
  name,
  rule: 'X1',
  meaning: name,
  parameters: {
    pool: {
      kind: 'counts',
      name,
      default: [2, 2],
      labels: [text('rolled'), text('kept')],
      most: 10,
      separator: 'k',
    },
    modifier: { kind: 'number', name, default: 0, least: -6, most: 6 },
    type: { kind: 'choice', name, default: 'control', choices: { control: name, debuff: name } },
    longRange: { kind: 'switch', name, default: false },
  },
  run: () => 0,
};

const ruled = (run: (chance: Chance) => number): Procedure => ({ ...spell, run });

test('arguments of every kind are read, and written as they were typed', () => {
  const given = { pool: '4k3', modifier: '-4', type: 'debuff', longRange: 'true' };
  const args = readArguments(spell, given);
  expect(args).toEqual({ pool: [4, 3], modifier: -4, type: 'debuff', longRange: true });
  const written = Object.entries(args).map(([key, value]) => writeArgument(spell.parameters[key]!, value));
  expect(written).toEqual(Object.values(given));
});

test('what is not given takes its default', () => {
  expect(readArguments(spell, { longrange: 'ON' })).toEqual({
    pool: [2, 2],
    modifier: 0,
    type: 'control',
    longRange: true,
  });
});

test('every wrong argument is named, with what is allowed', () => {
  const given = { pol: '1', pool: '11k3', modifier: '7', type: 'debuf', longRange: 'perhaps' };
  expect(() => readArguments(spell, given)).toThrow(
    [
      'There is no parameter “pol”. The parameters are: pool, modifier, type, longRange. Did you mean “pool”?',
      'pool: Give 2 whole numbers from 0 to 10 (rolled, kept), such as 2k2, not “11k3”.',
      'modifier: Give a whole number from -6 to 6, not “7”.',
      'type: “debuf” is not allowed. Choose from: control, debuff. Did you mean “debuff”?',
      'longRange: “perhaps” is not allowed. Choose from: true, false.',
    ].join('\n'),
  );
});

test('fractions are reduced even by a prime that no die has', () => {
  const { outcomes } = procedureOdds(
    ruled((chance) => chance.draw([1009, 2018])),
    {},
    {},
  );
  expect(outcomes.map(({ p }) => p)).toEqual(['1/3', '2/3']);
});

test('a rule with no last path gets a seeded estimate, and says so', () => {
  const untilSix = ruled((chance) => {
    let throws = 1;
    while (chance.pick(6) < 5) throws++;
    return throws;
  });
  const table = procedureOdds(untilSix, {}, {});
  expect(table).toMatchObject({ exact: false, warnings: [{ en: expect.stringContaining('100,000 rolls') }] });
  expect(table.mean?.value).toBeCloseTo(6, 1);
  expect(procedureOdds(untilSix, {}, {})).toEqual(table);
});

test('a draw from a bag takes one face, which counts through the bag', () => {
  const rule = ruled((chance) => chance.total({ dice: 3, sides: 6 }, 2) + 100 * chance.draw([18, 3]));
  const { value, pools } = rollProcedure(rule, {}, {}, { faces: [2, 6, 5, 19] });
  expect([value, pools.map(({ notation }) => notation)]).toEqual([111, ['3d6kh2', '1d21']]);
});
