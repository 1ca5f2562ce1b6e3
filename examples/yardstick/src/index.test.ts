// Step 8: tests. The battery comes free with the library.
import { fileURLToPath } from 'node:url';
import { batteryChecks, planPlaytest, playtest, thisThread } from 'sandtable';
import { openCatalogue } from 'sandtable/node';
import { expect, test } from 'vitest';

const catalogue = await openCatalogue([fileURLToPath(new URL('../dist/index.js', import.meta.url))]);
const { system, setup } = await catalogue.loadSetup({ scenario: 'yardstick/mirror' });

for (const check of batteryChecks(system, setup, { seeds: 2 })) test(check.name, () => check.run());

test('random bots win 47.8% each, draw 4.43% and make 264.7 decisions', async () => {
  const battles = 40_000;
  const plan = planPlaytest(system, setup, { bots: ['random'] });
  const { sides, draws, decisions, faults } = await playtest(thisThread(system), plan, { battles });
  const standardErrors = (count: number, rate: number) =>
    Math.abs(count / battles - rate) / Math.sqrt((rate * (1 - rate)) / battles);
  expect(faults).toBe(0);
  for (const { wins } of sides) expect(standardErrors(wins, 0.478)).toBeLessThan(3);
  expect(standardErrors(draws, 0.0443)).toBeLessThan(3);
  expect(Math.abs(decisions.mean - 264.7)).toBeLessThan(0.3);
});

test('the captain beats the random bot from either side', async () => {
  const plan = planPlaytest(system, setup, { bots: ['captain', 'random'], swap: true });
  const { bots } = await playtest(thisThread(system), plan, { battles: 200 });
  expect(bots[0]!.wins).toBeGreaterThanOrEqual(180);
});
