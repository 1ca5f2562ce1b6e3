import { readFile } from 'node:fs/promises';
import { describe, expect, test } from 'vitest';
import { batteryChecks, checkStoredSave } from '../../battery/index.ts';
import { defaultSettings } from '../../content/settings.ts';
import { LANGUAGES } from '../../text/language.ts';
import { wordsFor } from '../../text/words.ts';
import { opportunityCard } from './faces/opportunity-card.ts';
import { heroes } from './index.ts';
import { SETTINGS } from './settings/index.ts';
import { catalogue, deeds } from './testing/stage.ts';

for (const id of Object.keys(deeds.scenarios)) {
  const { system, setup } = await catalogue.loadSetup({ scenario: `heroes/${id}` });
  describe(id, () => {
    for (const check of batteryChecks(system, setup, { seeds: 1 })) test(check.name, () => check.run());
  });
}

test('every ruling at its other value keeps the invariants, and has its words', async () => {
  const settings = {
    charactersTire: false,
    lossesTaken: 'first',
    loneRest: 'withdraw',
    carryingCosts: false,
    healingRaises: false,
    opportunitiesATurn: 3,
    opportunitiesReturn: true,
    startingPlace: 'rear',
  };
  const { system, setup } = await catalogue.loadSetup({ scenario: 'heroes/siege', settings });
  const checks = batteryChecks(system, setup, { seeds: 1 });
  for (const check of checks.filter(({ name }) => /invariants|words/.test(name))) await check.run();
});

test('a save of the first release opens and plays to the end', async () => {
  await checkStoredSave(heroes, await readFile(new URL('fixtures/siege-1.save.json', import.meta.url)));
});

test.each(LANGUAGES)('every shipped card fits, in %s', (language) => {
  const [settings, words] = [defaultSettings(SETTINGS), wordsFor(heroes.messages, language)];
  const faces = Object.values(deeds.opportunities).map((opportunity) =>
    opportunityCard(opportunity, settings, words),
  );
  expect(faces.filter(({ overflows }) => overflows).map(({ name }) => name)).toEqual([]);
});
