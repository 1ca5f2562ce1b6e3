import { readFileSync } from 'node:fs';
import {
  anySystem,
  batteryChecks,
  Catalogue,
  heldFiles,
  planPlaytest,
  playtest,
  thisThread,
} from 'sandtable';
import { expect, test } from 'vitest';
import causeway from './index.ts';

const read = (path: string): string => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');
const tutorial = read('../../docs/own-system.md');

const pack = ['pack.yaml', 'troops.csv'].map((name) => [
  `packs/causeway/${name}`,
  () => Promise.resolve(read(name)),
]);
const catalogue = new Catalogue(heldFiles(Object.fromEntries(pack)), [anySystem(causeway)]);
const { system, setup } = await catalogue.loadSetup({ scenario: 'causeway/crossing' });

test.each([
  'tsconfig.json',
  'pack.yaml',
  'troops.csv',
  'src/pack.ts',
  'src/rules.ts',
  'src/words.ts',
  'src/index.ts',
  'src/testing/battery.ts',
])('the tutorial shows %s as it is', (path) => {
  expect(tutorial).toContain(`\`${path}\`:\n\n\`\`\`${path.split('.').at(-1)!}\n${read(path)}\`\`\``);
});

test('the tutorial gives the win rate that its playtest finds', async () => {
  const { sides } = await playtest(thisThread(system), planPlaytest(system, setup, {}), { battles: 10_000 });
  expect(tutorial).toContain(`The Town wins about ${Math.round(sides[0]!.wins / 100)}%`);
});

for (const check of batteryChecks(system, setup, { seeds: 1 })) test(check.name, () => check.run());
