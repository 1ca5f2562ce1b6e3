import { expect, test } from 'vitest';
import { defaultSettings } from '../../content/settings.ts';
import { procedureOdds } from '../../dice/procedure-odds.ts';
import { procedures } from './procedures.ts';
import { settings } from './settings/index.ts';

function odds(name, args, changes = {}) {
  const { outcomes } = procedureOdds(procedures[name], args, { ...defaultSettings(settings), ...changes });
  return Object.fromEntries(outcomes.map(({ value, p }) => [value, p]));
}

test('P6: morale 9 with two pins, and with none', () => {
  expect(odds('order', { morale: 9, pins: 2 })).toEqual({ obeys: '7/12', down: '7/18', blunders: '1/36' });
  expect(odds('order', { morale: 9, pins: 0 })).toEqual({ obeys: '1' });
});

test('P7: six shots at −4', () => {
  expect(odds('shoot', { shots: 6, modifier: -4, damage: 4, penetration: 0 })).toMatchObject({
    0: '128100283921/139314069504',
    1: '1804229351/23219011584',
    6: '1/139314069504',
  });
});

test('P10: +5 against 9+', () => {
  expect(odds('armour', { damage: 9, penetration: 5 })).toEqual({
    none: '1/2',
    stunned: '1/6',
    immobilised: '1/12',
    burning: '1/12',
    destroyed: '1/6',
  });
});

test('P2: the longest run of ten dice among ten', () => {
  expect(odds('streak', { ours: 10, theirs: 10 })).toMatchObject({
    1: '1/16796',
    2: '2187/16796',
    3: '3465/8398',
    4: '90/323',
    10: '1/16796',
  });
});

test('P2: house rules on runs change the draw', () => {
  expect(odds('streak', { ours: 3, theirs: 3 }, { longestRun: 1 })).toEqual({ 1: '1' });
  expect(odds('streak', { ours: 3, theirs: 3 }, { openingRun: 3 })).toEqual({ 3: '1' });
});
