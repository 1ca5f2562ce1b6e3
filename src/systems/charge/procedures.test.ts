import { expect, test } from 'vitest';
import { defaultSettings } from '../../content/settings.ts';
import { enumerate } from '../../dice/enumerate.ts';
import { procedures } from './procedures.ts';
import { settings } from './settings/index.ts';

const FAILURES = ['256', '1024', '1792', '1792', '1120', '448', '112', '16', '1'].map(
  (ways) => `${ways}/6561`,
);

test.each([
  ['draw', { blue: 18, red: 3, dice: 3 }, { 0: '408/665', 1: '459/1330', 2: '27/665', 3: '1/1330' }],
  ['draw', { blue: 1, red: 1, dice: 4 }, { 1: '1/1' }],
  ['attack', { dice: 3, allowance: 1, extra: 0 }, { 0: '1/2', 1: '3/8', 2: '1/8' }],
  [
    'morale',
    { dice: 11, units: 9 },
    { none: '67/2048', quarter: '495/2048', half: '231/512', threeQuarters: '275/1024', all: '3/512' },
  ],
  ['colours', { total: 73, lost: 20, dice: 8 }, Object.fromEntries(FAILURES.entries())],
])('%s %j has exactly the known odds', (name, args, odds) => {
  const { outcomes, total } = enumerate((chance) =>
    procedures[name].run(chance, args, defaultSettings(settings)),
  );
  expect(outcomes).toHaveLength(Object.keys(odds).length);
  for (const { value, weight } of outcomes) {
    const [numerator, denominator] = odds[value].split('/').map(BigInt);
    expect(weight * denominator).toBe(numerator * total);
  }
});
