import { expect, test } from 'vitest';
import { defaultSettings } from '../../content/settings.ts';
import { enumerate } from '../../dice/enumerate.ts';
import { procedures } from './procedures.ts';
import { settings } from './settings/index.ts';

function inLowestTerms(weight, total) {
  let [divisor, rest] = [total, weight];
  while (rest > 0n) [divisor, rest] = [rest, divisor % rest];
  return `${weight / divisor}/${total / divisor}`;
}

function odds(name, args) {
  const { outcomes, total } = enumerate((chance) =>
    procedures[name].run(chance, args, defaultSettings(settings)),
  );
  return Object.fromEntries(outcomes.map(({ value, weight }) => [value, inLowestTerms(weight, total)]));
}

test('W2: three dice at 4+', () => {
  expect(odds('activate', { quality: 4, dice: 3 })).toEqual({ 0: '1/8', 1: '3/8', 2: '3/8', 3: '1/8' });
});

test('W5: Combat 4 against Combat 2', () => {
  expect(odds('melee', { attacker: 4, defender: 2 })).toEqual({
    attackerFalls: '1/9',
    attackerRecoils: '1/18',
    tie: '1/9',
    defenderRecoils: '1/4',
    defenderFalls: '2/9',
    defenderKilled: '7/36',
    defenderGruesome: '1/18',
  });
});

test('W16: a debuff of power 2 on 4+, and control of power 3 at 3+', () => {
  expect(odds('spell', { type: 'debuff', power: 2, quality: 4 })).toEqual({ works: '3/4', fails: '1/4' });
  expect(odds('spell', { type: 'control', power: 3, quality: 3 })).toEqual({ works: '8/27', fails: '19/27' });
});
