import { expect, test } from 'vitest';
import { editing } from './editing.ts';
import { shipped } from '../testing/stage.ts';

const draft = { pack: shipped, scenario: 'first-orders', settings: shipped.settings };
const units = ['scenarios', 'first-orders', 'sides', 0, 'units'];

test('an army is counted in points, units and morale', () => {
  const points = shipped.scenarios['first-orders'].sides[0].units.reduce(
    (sum, { troop }) => sum + shipped.troops[troop].cost,
    0,
  );
  expect(editing.army(draft, 0).tallies.map(({ count }) => count)).toEqual([points, 5, 24]);
});

test('a new unit joins the last division', () => {
  const trolls = editing.army(draft, 0).troops.find(({ id }) => id === 'trolls');
  expect(trolls.enlist([5, 6], 90)).toEqual([
    { path: [...units, 5], value: { troop: 'trolls', division: 2, at: [5, 6], facing: 90 } },
  ]);
});

test('naming a general takes it from the unit that had it', () => {
  expect(editing.army(draft, 0).decisions[1].set('3')).toEqual([
    { path: [...units, 1, 'general'], value: undefined },
    { path: [...units, 3, 'general'], value: true },
  ]);
});

test('a unit whose troop type is gone can still be dismissed', () => {
  const [member] = editing.army({ ...draft, pack: { ...shipped, troops: {} } }, 0).members;
  expect([member.piece, member.dismiss()]).toEqual([undefined, [{ path: [...units, 0], value: undefined }]]);
});
