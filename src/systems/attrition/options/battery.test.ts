import { readFile } from 'node:fs/promises';
import { describe, test } from 'vitest';
import { batteryChecks, checkStoredSave } from '../../../battery/index.ts';
import { attrition } from '../index.ts';
import { catalogue } from '../testing/stage.ts';

const OPTIONS = { forcedMarch: true, sureHits: true, bluff: true, stratagems: true, terrainInitiative: true };

const OTHER_RULINGS = {
  baseSize: 'close',
  repeatedAbilities: 'each',
  shownHands: 'forgotten',
  moveLengthSet: 'onActivation',
  passThroughFriends: false,
  unitsBlockSight: true,
};

/** The lesson's three units a side, with their secrets and their command cards back. `npm run qualify` plays whole battles. */
const SHORT = { ownHands: 'onActivation', openingCards: 12, momentumFromTurn: 1, turns: 2 };

async function battery(name, request, bots, only = /./) {
  const { system, setup } = await catalogue.loadSetup(request);
  const checks = batteryChecks(system, setup, { seeds: 1, bots }).filter((check) => only.test(check.name));
  describe(name, () => {
    for (const check of checks) test(check.name, () => check.run());
  });
}

const lesson = (settings) => ({ scenario: 'attrition/first-blood', settings: { ...SHORT, ...settings } });
const everything = lesson({ ...OPTIONS, ...OTHER_RULINGS });
const fantasy = { scenario: 'attrition/fantasy', settings: { turns: 1 } };

for (const option of Object.keys(OPTIONS))
  await battery(option, lesson({ [option]: true }), ['captain'], /invariants/);
await battery('every option', everything, ['captain'], /invariants|words/);
await battery('every option, at random', everything, ['random'], /secrets|imagined|umpire/);
await battery('fantasy', fantasy, ['captain'], /invariants|imagined/);

test('a fantasy battle, saved with spells lent and every option on, opens and plays to the end', async () => {
  await checkStoredSave(
    attrition,
    await readFile(new URL('../fixtures/fantasy-1.save.json', import.meta.url)),
  );
});
