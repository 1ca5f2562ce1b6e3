import { expect, test } from 'vitest';
import { ownHouseRule } from '../worker/lobby.ts';

test.each([
  ['summary: Faster games.', 'Faster games.'],
  [
    'settings: { momentumHits: 2 }\ncards: { 201: { melee: 1 } }',
    'Hits for momentum: 2. Cards: 1 added or changed.',
  ],
])('a user’s own house rule has a summary at set-up: %s', async (lines, summary) => {
  const bytes = new TextEncoder().encode(`extends: attrition\nname: Ours\n${lines}\n`);
  const rule = await ownHouseRule('attrition/ford', 'ours.yaml', [{ name: 'ours.yaml', bytes }]);
  expect(rule.summary?.en).toBe(summary);
});
