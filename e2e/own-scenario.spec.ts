import { expect, test } from './test.ts';

const SCENARIO = `
extends: attrition
scenarios:
  duel:
    name: The Duel
    summary: One unit a side.
    minutes: 5
    table: { width: 24, depth: 24 }
    sides:
      - id: north
        name: Northerners
        colour: '#27509b'
        units: [{ id: first, card: 101, quality: veterans, at: [12, 3], facing: south }]
      - id: south
        name: Southerners
        colour: '#c2701c'
        units: [{ id: second, card: 120, quality: warriors, at: [12, 21], facing: north }]
`;

test('a player’s own scenario is opened and played', async ({ page }) => {
  await page.goto('./#/new/attrition');
  await page
    .getByLabel('Open your own scenario')
    .setInputFiles({ name: 'duel.yaml', mimeType: 'text/yaml', buffer: Buffer.from(SCENARIO) });
  await expect(page.getByRole('radio', { name: 'The Duel' })).toBeChecked();
  await page.getByRole('button', { name: 'Start the battle' }).click();
  await expect(page.getByRole('group', { name: 'Northerners' })).toContainText('(you)');
  await expect(page.getByRole('region', { name: 'Unit' })).toContainText('One unit a side.');
});
