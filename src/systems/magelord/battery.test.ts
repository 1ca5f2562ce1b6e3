import { readFile } from 'node:fs/promises';
import { describe, test } from 'vitest';
import { batteryChecks, checkStoredSave } from '../../battery/index.ts';
import { magelord } from './index.ts';
import { catalogue } from './testing/stage.ts';

const OTHER_RULINGS = {
  fullMove: true,
  partingBlows: false,
  screening: false,
  shootEngaged: true,
  mageIsVital: false,
  summonedScore: true,
  powersATurn: 2,
};

async function checksOf(scenario, settings = {}) {
  const { setup } = await catalogue.loadSetup({ scenario: `magelord/${scenario}`, settings });
  return batteryChecks(magelord, setup, { seeds: 1 });
}

const [ending] = await checksOf('glass-waste', { ...OTHER_RULINGS, turns: 4 });
test(`under the other rulings, ${ending.name}`, () => ending.run());

// The checks that replay or read out a battle are slow, and so take only one short one. `qualify` runs all on every scenario.
const [, ...others] = await checksOf('first-command', { turns: 1 });
describe('the lesson, for a turn', () => {
  for (const check of others) test(check.name, () => check.run());
});

test('a save of the first release opens and plays to the end', async () => {
  await checkStoredSave(
    magelord,
    await readFile(new URL('fixtures/drowned-road-1.save.json', import.meta.url)),
  );
});
