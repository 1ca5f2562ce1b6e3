import { readFile } from 'node:fs/promises';
import { describe, test } from 'vitest';
import { batteryChecks, checkStoredSave } from '../index.ts';
import { catalogue } from './stage.ts';

// What every system's `battery.test.ts` is built from. `qualify` runs all checks on every scenario, with many seeds.

/** The battery for one seed. Its first check plays whole battles; the rest replay them or read them out, and are slow. */
export async function checksOf(scenario, { bots, ...request } = {}) {
  const { system, setup } = await catalogue.loadSetup({ scenario, ...request });
  return batteryChecks(system, setup, { seeds: 1, bots });
}

export function testChecks(name, checks) {
  describe(name, () => {
    for (const check of checks) test(check.name, () => check.run());
  });
}

/** Saves in a system's `fixtures`, by their names without `.save.json`. */
export function testStoredSaves(system, ...names) {
  test.each(names)('%s, saved by an earlier release, opens and plays to the end', async (name) => {
    const file = new URL(`../../systems/${system.id}/fixtures/${name}.save.json`, import.meta.url);
    await checkStoredSave(system, await readFile(file));
  });
}
