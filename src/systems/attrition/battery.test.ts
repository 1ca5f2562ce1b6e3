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

const otherRulings = { houseRules: ['attrition/bold-captains'], settings: { ...OTHER_RULINGS, turns: 2 } };

/** The checks that replay or read out a battle are slow, and so take two. `qualify` runs all on every scenario. */
const QUICK = /invariants|imagined/;

const requests = [
  ...Object.keys(crusades.scenarios).map((id) => [
    id,
    { scenario: `attrition/${id}` },
    id === 'ford' ? /./ : QUICK,
  ]),
  ['wells under other rulings', { scenario: 'attrition/wells', ...otherRulings }, /./],
];

for (const [name, request, wanted] of requests) {
  const { system, setup } = await catalogue.loadSetup(request);
  const checks = batteryChecks(system, setup, { seeds: 1 }).filter((check) => wanted.test(check.name));
  describe(name, () => {
    for (const check of checks) test(check.name, () => check.run());
  });
}

test('a save of the first release opens and plays to the end', async () => {
  await checkStoredSave(attrition, await readFile(new URL('fixtures/ford-1.save.json', import.meta.url)));
});
