import { readFile } from 'node:fs/promises';
import { describe, test } from 'vitest';
import { batteryChecks, checkStoredSave } from '../../battery/index.ts';
import { sabre } from './index.ts';
import { catalogue } from './testing/stage.ts';

const OTHER_RULINGS = {
  sealedBids: false,
  faceDown: false,
  openingOrder: 'none',
  passFriends: 'never',
  openImpetus: true,
  shaken: 'disorder',
};

async function checksOf(scenario, settings = {}) {
  const { setup } = await catalogue.loadSetup({ scenario: `sabre/${scenario}`, settings });
  return batteryChecks(sabre, setup, { seeds: 1 });
}

const [ending] = await checksOf('laager', OTHER_RULINGS);
test(`laager: ${ending.name}`, () => ending.run());

// The checks that replay or read out a battle are slow, and so take only a short one. `qualify` runs all on every scenario.
const [, ...others] = await checksOf('first-charge', { turns: 2 });
describe('the lesson, for two turns', () => {
  for (const check of others) test(check.name, () => check.run());
});

test('a save of the first release opens and plays to the end', async () => {
  await checkStoredSave(sabre, await readFile(new URL('fixtures/ford-1.save.json', import.meta.url)));
});
