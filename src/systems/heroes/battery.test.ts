import { expect, test } from 'vitest';
import { checksOf, testChecks, testStoredSaves } from '../../battery/testing/suite.ts';
import { defaultSettings } from '../../content/settings.ts';
import { LANGUAGES } from '../../text/language.ts';
import { wordsFor } from '../../text/words.ts';
import { opportunityCard } from './faces/opportunity-card.ts';
import { heroes } from './index.ts';
import { SETTINGS } from './settings/index.ts';
import { deeds } from './testing/stage.ts';

for (const id of Object.keys(deeds.scenarios)) testChecks(id, await checksOf(`heroes/${id}`));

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
  const checks = await checksOf('heroes/siege', { settings });
  for (const check of checks.filter(({ name }) => /invariants|words/.test(name))) await check.run();
});

testStoredSaves(heroes, 'siege-1');

test.each(LANGUAGES)('every shipped card fits, in %s', (language) => {
  const [settings, words] = [defaultSettings(SETTINGS), wordsFor(heroes.messages, language)];
  const faces = Object.values(deeds.opportunities).map((opportunity) =>
    opportunityCard(opportunity, settings, words),
  );
  expect(faces.filter(({ overflows }) => overflows).map(({ name }) => name)).toEqual([]);
});
