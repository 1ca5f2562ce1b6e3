import { expect, test } from 'vitest';
import { defaultSettings } from '../../content/settings.ts';
import { enumerate } from '../../dice/enumerate.ts';
import { procedures } from './procedures.ts';
import { settings } from './settings/index.ts';

test.each([
  ['hits', { icons: [4, 3, 2] }, 0, [1n, 1458n]],
  ['hits', { icons: [4, 3, 2] }, 5, [523n, 1944n]],
  ['absorb', { hand: [2, 2, 2], hits: 14 }, 3, [1n, 1n]],
  ['absorb', { hand: [2, 2, 2], hits: 45 }, 7, [1n, 1n]],
  ['volley', { icons: [4, 3, 2], hand: [2, 2, 2] }, 1, [3635n, 5832n]],
  ['melee', { attacker: [4, 3, 2], defender: [2, 2, 4] }, 'attacker', [399251n, 629856n]],
  ['melee', { attacker: [4, 3, 2], defender: [2, 2, 4] }, 'tie', [2840237n, 17006112n]],
])('%s %j gives %s with exactly the known odds', (name, args, value, [numerator, denominator]) => {
  const { outcomes, total } = enumerate((chance) =>
    procedures[name].run(chance, args, defaultSettings(settings)),
  );
  expect(outcomes.find((outcome) => outcome.value === value).weight * denominator).toBe(numerator * total);
});
