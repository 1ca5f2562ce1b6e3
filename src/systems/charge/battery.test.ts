import { readFile } from 'node:fs/promises';
import { describe, test } from 'vitest';
import { batteryChecks, checkStoredSave } from '../../battery/index.ts';
import { charge } from './index.ts';
import { catalogue } from './testing/stage.ts';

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

async function checksOf(scenario, settings, bots) {
  const { setup } = await catalogue.loadSetup({ scenario: `charge/${scenario}`, settings });
  return batteryChecks(charge, setup, { seeds: 1, bots });
}

for (const [index, settings] of COMBINATIONS.entries()) {
  const [ending] = await checksOf('first-orders', settings, [index % 2 ? 'random' : 'captain']);
  const [, ...others] = await checksOf('first-orders', { ...settings, ...BRIEF }, ['captain']);
  // The odds are the same in every combination, and four of them between them say everything.
  const wanted = others.filter(({ name }) =>
    name.includes('odds') ? index === 0 : !name.includes('words') || [0, 3, 4, 7].includes(index),
  );
  describe(`${settings.activation} and ${settings.morale}`, () => {
    for (const check of [ending, ...wanted]) test(check.name, () => check.run());
  });
}

test('a deployment behind the screen stays secret', async () => {
  const checks = await checksOf('wood-corner', { turns: 1 }, ['random']);
  await checks.find(({ name }) => name.includes('secret')).run();
});

test.each(['dwarves-and-goblins-1', 'first-orders-1'])(
  '%s, saved by the first release, opens and plays to the end',
  async (name) => {
    await checkStoredSave(charge, await readFile(new URL(`fixtures/${name}.save.json`, import.meta.url)));
  },
);
