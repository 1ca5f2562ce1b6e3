import { readFile } from 'node:fs/promises';
import { describe, test } from 'vitest';
import { batteryChecks, checkStoredSave } from '../../battery/index.ts';
import { platoon } from './index.ts';
import { catalogue } from './testing/stage.ts';

const OTHER_RULINGS = {
  keepOrders: false,
  defensiveFire: false,
  occupyBuildings: false,
  longestRun: 2,
  openingRun: 1,
  scale: 'centimetres',
};

async function checksOf(scenario, settings = {}) {
  const { setup } = await catalogue.loadSetup({ scenario: `platoon/${scenario}`, settings });
  return batteryChecks(platoon, setup, { seeds: 1 });
}

for (const scenario of ['bocage', 'desert']) {
  const [ending] = await checksOf(scenario, scenario === 'bocage' ? OTHER_RULINGS : {});
  test(`${scenario}: ${ending.name}`, () => ending.run());
}

// The checks that replay or read out a battle are slow, and so take only one short one. `qualify` runs all on every scenario.
const [, ...others] = await checksOf('first-contact', { turns: 2 });
describe('the lesson, for two turns', () => {
  for (const check of others) test(check.name, () => check.run());
});

test('a save of the first release opens and plays to the end', async () => {
  await checkStoredSave(platoon, await readFile(new URL('fixtures/far-future-1.save.json', import.meta.url)));
});
