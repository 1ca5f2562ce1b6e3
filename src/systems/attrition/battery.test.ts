import { readFile } from 'node:fs/promises';
import { describe, test } from 'vitest';
import { batteryChecks, checkStoredSave } from '../../battery/index.ts';
import { attrition } from './index.ts';
import { catalogue, crusades } from './testing/stage.ts';

/** Every ruling at its other value. */
const OTHER_RULINGS = {
  ownHands: 'visible',
  momentumPaidBy: 'commander',
  leftoverHits: 'carried',
  flankPick: 'exposed',
  loserAbsorbs: 'margin',
  failedMorale: 'fallBack',
  routLoss: 'shield',
};

const requests = [
  ...Object.keys(crusades.scenarios).map((id) => [id, { scenario: `attrition/${id}` }]),
  [
    'ford under other rulings',
    { scenario: 'attrition/ford', houseRules: ['attrition/bold-captains'], settings: OTHER_RULINGS },
  ],
];

for (const [name, request] of requests) {
  const { system, setup } = await catalogue.loadSetup(request);
  describe(name, () => {
    for (const check of batteryChecks(system, setup, { seeds: 1 })) test(check.name, () => check.run());
  });
}

test('a save of the first release opens and plays to the end', async () => {
  await checkStoredSave(attrition, await readFile(new URL('fixtures/ford-1.save.json', import.meta.url)));
});
