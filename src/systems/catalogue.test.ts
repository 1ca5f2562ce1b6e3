import { expect, test } from 'vitest';
import { raidFiles } from '../battery/testing/raid-pack.ts';
import { raid } from '../battery/testing/raid.ts';
import { anySystem } from '../contract/system.ts';
import { Catalogue } from './catalogue.ts';

const files = raidFiles({
  'mine/pack.yaml': 'extends: raid\nscenarios: { pass: { minutes: 5 } }',
  'chess.yaml': 'system: chess',
  'bare.yaml': 'extends: raid',
});
const catalogue = new Catalogue(files, [anySystem(raid)]);

test('a shipped scenario takes a house rule that its pack offers', async () => {
  const { houseRules } = await catalogue.loadPack('raid');
  const { setup } = await catalogue.loadSetup({
    scenario: 'raid/pass',
    houseRules: houseRules.map(({ id }) => id),
  });
  expect([houseRules[0]!.id, setup.houseRules[0]!.en, setup.pack.settings.turns]).toEqual([
    'raid/long',
    'Long',
    6,
  ]);
});

test('a folder with one scenario of its own is that scenario', async () => {
  expect((await catalogue.loadSetup({ scenario: 'mine' })).setup.pack.scenarios.pass!.minutes).toBe(5);
});

test.each([
  [{ scenario: 'raid/pas' }, 'Did you mean “raid/pass”?'],
  [{ scenario: 'riad/pass' }, 'Did you mean “raid/pass”?'],
  [{ scenario: 'raid/constructor' }, 'No scenario'],
  [{ scenario: 'raid/pass', houseRules: ['raid/lung'] }, 'Did you mean “raid/long”?'],
  [{ scenario: 'chess.yaml' }, 'No system is called “chess”'],
  [{ scenario: 'bare.yaml' }, 'exactly one scenario'],
])('%j is refused', async (request, complaint) => {
  await expect(catalogue.loadSetup(request)).rejects.toThrow(complaint);
});

test('a shipped pack that once failed to arrive is fetched again', async () => {
  let online = false;
  const read = (path: string) => (online ? files.read(path) : Promise.reject(new Error('Offline.')));
  const patchy = new Catalogue({ ...files, read }, [anySystem(raid)]);
  await expect(patchy.loadPack('raid')).rejects.toThrow('Offline.');
  online = true;
  expect((await patchy.loadPack('raid')).pack.name.en).toBe('Raid');
});
