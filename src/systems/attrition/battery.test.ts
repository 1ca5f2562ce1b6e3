import { describe, test } from 'vitest';
import { batteryChecks } from '../../battery/index.ts';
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
