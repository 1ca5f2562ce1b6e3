import { readFile } from 'node:fs/promises';
import { describe, test } from 'vitest';
import { batteryChecks, checkStoredSave } from '../../battery/index.ts';
import { fireteam } from './index.ts';
import { catalogue } from './testing/stage.ts';

const OTHER_RULINGS = {
  leaveMelee: true,
  shootIntoMelee: true,
  promotion: false,
  reservesLast: false,
  counterReactions: true,
  turns: 2,
};

async function checksOf(scenario, settings = {}) {
  const { setup } = await catalogue.loadSetup({ scenario: `fireteam/${scenario}`, settings });
  return batteryChecks(fireteam, setup, { seeds: 1 });
}

const [ending] = await checksOf('relay-station', OTHER_RULINGS);
test(`edition 3, under other rulings: ${ending.name}`, () => ending.run());

// The checks that replay or read out a battle are slow, and so take only one short one. `qualify` runs all on every scenario.
const checks = await checksOf('smoke', { turns: 2 });
describe('smoke, for two turns', () => {
  for (const check of checks) test(check.name, () => check.run());
});

test('a save of the first release opens and plays to the end', async () => {
  await checkStoredSave(
    fireteam,
    await readFile(new URL('fixtures/relay-station-1.save.json', import.meta.url)),
  );
});
