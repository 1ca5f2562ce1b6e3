import { test } from 'vitest';
import { checksOf, testChecks, testStoredSaves } from '../../battery/testing/suite.ts';
import { charge } from './index.ts';

const COMBINATIONS = ['bag', 'divisions', 'suits', 'hand'].flatMap((activation) =>
  ['pool', 'colours'].map((morale) => ({ activation, morale })),
);
/** Brittle troops that start in reach of each other, so that a single turn sees losses. `qualify` plays whole battles. */
const BRIEF = {
  turns: 1,
  closeMove: 24,
  looseMove: 24,
  closeLimit: 1,
  looseLimit: 1,
  dispersedLimit: 1,
  allowance: 3,
};

for (const [index, settings] of COMBINATIONS.entries()) {
  const [ending] = await checksOf('charge/first-orders', {
    settings,
    bots: [index % 2 ? 'random' : 'captain'],
  });
  const [, ...others] = await checksOf('charge/first-orders', {
    settings: { ...settings, ...BRIEF },
    bots: ['captain'],
  });
  // The odds are the same in every combination, and four of them between them say everything.
  const wanted = others.filter(({ name }) =>
    name.includes('odds') ? index === 0 : !name.includes('words') || [0, 3, 4, 7].includes(index),
  );
  testChecks(`${settings.activation} and ${settings.morale}`, [ending, ...wanted]);
}

test('a deployment behind the screen stays secret', async () => {
  const checks = await checksOf('charge/wood-corner', { settings: { turns: 1 }, bots: ['random'] });
  await checks.find(({ name }) => name.includes('secret')).run();
});

testStoredSaves(charge, 'dwarves-and-goblins-1', 'first-orders-1');
