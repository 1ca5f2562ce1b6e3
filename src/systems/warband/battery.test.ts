import { readFile } from 'node:fs/promises';
import { describe, test } from 'vitest';
import { batteryChecks, checkStoredSave } from '../../battery/index.ts';
import { warband } from './index.ts';
import { catalogue, shipped } from './testing/stage.ts';

/** Classic magic, and every other ruling at its other value. */
const OTHER_RULINGS = {
  magic: 'classic',
  oneOrder: false,
  followUp: false,
  standingFirst: false,
  firstTurn: 'secondBand',
  throughFriends: false,
  freeMoves: 2,
  recoilWidths: 2,
  cornered: 'stands',
  figuresBlockSight: true,
  ordersInMelee: true,
  classicSecondRoll: true,
  strongActions: 3,
  weatherTurns: 2,
  commandStick: 'medium',
};

/** The checks that replay or read out a battle are slow, and so take only the first turns of two. `qualify` gives them all. */
const OPENING_TURNS = 3;
const READ_OUT = ['barrows', 'duel under other rulings'];

const requests = [
  ...Object.keys(shipped.scenarios).map((id) => [id, `warband/${id}`, {}]),
  ['duel under other rulings', 'warband/duel', OTHER_RULINGS],
];

async function checksOf(scenario, settings) {
  const { setup } = await catalogue.loadSetup({ scenario, settings });
  return batteryChecks(warband, setup, { seeds: 1 });
}

for (const [name, scenario, settings] of requests) {
  const [ending] = await checksOf(scenario, settings);
  const [, ...others] = await checksOf(scenario, { ...settings, turns: OPENING_TURNS });
  describe(name, () => {
    for (const check of [ending, ...(READ_OUT.includes(name) ? others : [])])
      test(check.name, () => check.run());
  });
}

test('a save of the first release opens and plays to the end', async () => {
  await checkStoredSave(warband, await readFile(new URL('fixtures/barrows-1.save.json', import.meta.url)));
});
