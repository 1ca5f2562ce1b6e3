import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expectAccessible } from './accessible.ts';
import { expect, test } from './test.ts';

const ABILITY = 'Charge d\'élite <+1> & "flanc"';

async function press(page: Page, name: string): Promise<void> {
  await page.getByRole('button', { name, exact: true }).click();
}

async function openTab(page: Page, name: string): Promise<void> {
  await page.getByRole('navigation', { name: 'Parts of the project' }).getByRole('link', { name }).click();
}

async function giveName(page: Page, name: string): Promise<void> {
  await page.getByRole('dialog').getByLabel('Name', { exact: true }).fill(name);
  await press(page, 'Create');
}

// These are the steps of docs/tutorial.md.
test('from a French spreadsheet to a tested, printed unit', async ({ page }) => {
  await page.goto('./#/workshop');
  await page.getByLabel('Open a spreadsheet or a project').setInputFiles('examples/cartes.csv');
  await expect(page.getByRole('status')).toContainText('3 rows were read from cartes.csv');
  await expect(page.getByRole('gridcell', { name: 'Cœur de lion' })).toBeVisible();

  await press(page, 'New unit');
  await giveName(page, 'Garde varègue');
  await page.getByRole('group', { name: 'Abilities' }).getByRole('combobox').selectOption('New ability…');
  await giveName(page, ABILITY);
  await page.getByLabel('What it changes').selectOption('+1 blue melee die');
  await page.getByLabel('Amount').fill('3');
  await page.getByLabel('Add a condition…').selectOption('When attacking');
  await expect(page.getByRole('region', { name: ABILITY }).getByRole('img')).toHaveAccessibleName(
    /Garde varègue.*<\+1> & "flanc".*\+3 blue melee dice when attacking/s,
  );
  await expectAccessible(page, 'abilities');

  await openTab(page, 'Scenarios and armies');
  await press(page, 'New scenario');
  await giveName(page, 'Raid');
  await openTab(page, 'Versions');
  await press(page, 'Name this version');
  await giveName(page, 'Before the Guard');
  await openTab(page, 'Scenarios and armies');
  await press(page, 'Recruit Garde varègue');
  await expect(page.getByRole('application').getByRole('button', { name: /^Garde varègue/ })).toBeVisible();
  await expectAccessible(page, 'scenario');

  await openTab(page, 'Versions');
  await press(page, 'Playtest the difference');
  await expect(page.getByRole('region', { name: 'Report' }).locator('.answer')).toContainText(/Franks.*\d/);
  await press(page, 'Stop');
  await page.goBack();

  await openTab(page, 'Cards');
  await page.getByRole('searchbox').fill('varègue');
  await press(page, 'Print these cards');
  await expect(page.getByLabel('Only these')).toHaveValue('501, 601, 602');
  await expect(page.getByRole('status')).toContainText('3 cards');
  const download = page.waitForEvent('download');
  await press(page, 'Download the cards');
  expect(await readFile(await (await download).path(), 'latin1')).toMatch(/^%PDF-/);

  // The section's link leads back to the open project, and not to the list.
  await page.getByRole('link', { name: 'Workshop', exact: true }).click();
  await press(page, 'Print it');
  await expect(page.getByRole('radio', { name: /^Club-night kit/ })).toBeChecked();
});

test('slips are named, and work outlasts them, a reload and a second tab', async ({ page, context }) => {
  await page.goto('./#/workshop/warband');
  await press(page, 'New project');
  await giveName(page, 'Ours');
  await press(page, 'Paste cells…');
  await page.getByRole('dialog').getByRole('textbox').fill('Nom\tQualité\tCombat\n=1+1\t4\t3\nOgre\t4\t30');
  await press(page, 'Put them in the grid');
  await expect(page.getByRole('alert').first()).toContainText(/row 3, column C.*at most 6, not 30/);
  await page.getByRole('rowheader', { name: 'Ogre' }).click();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.type('5\n');
  await expect(page.getByRole('region', { name: 'Ogre' }).getByLabel('Combat', { exact: true })).toHaveValue(
    '5',
  );
  await expectAccessible(page, 'figures');

  const other = await context.newPage();
  await other.goto(page.url());
  await openTab(other, 'YAML');
  const yaml = other.getByRole('textbox', { name: 'The project as YAML' });
  await expect(yaml).toContainText('=1+1');
  await yaml.press('ControlOrMeta+End');
  await other.keyboard.insertText('settings: { bandPoint: 400 }\n');
  await expect(other.locator('.cm-lintRange-error')).toContainText('bandPoint');
  await expect(other.getByText('Saved on this device')).toBeVisible();
  await other.close();

  await press(page, 'Undo');
  await expect(page.getByText('also changed in another tab')).toBeVisible();
  await page.reload();
  await openTab(page, 'Versions');
  await press(page, 'Restore');
  await press(page, '1 problem');
  await expect(page.getByRole('dialog')).toContainText('Did you mean “bandPoints”?');
});

test('a scenario laid out by hand travels in a link, and is played', async ({ page, browser }) => {
  await page.goto('./#/workshop');
  await press(page, 'New project');
  await giveName(page, 'Ours');
  await openTab(page, 'Scenarios and armies');
  const table = page.getByRole('application');
  const knights = table.getByRole('button', { name: /^Knights/ });
  await table.getByRole('button', { name: /^Archers/ }).dragTo(knights);
  await expect(page.getByRole('alert')).toContainText('This overlaps “Archers”.');
  await page.keyboard.press('ControlOrMeta+z');
  await press(page, 'Terrain');
  await page.getByRole('button', { name: /^Add terrain: Marsh/ }).dragTo(table);
  await page.getByRole('region', { name: 'Marsh' }).getByLabel('Name').fill('Slough of Despond');
  await openTab(page, 'Share');
  const link = await page.getByLabel('The scenario “The Ford”').inputValue();

  const friend = await browser.newPage();
  await friend.goto(link);
  await expect(friend.getByText('Table and terrain')).toBeVisible();
  await press(friend, 'Play it');
  await expect(friend.getByRole('radio', { name: /The Ford.*Your project: Ours/ })).toBeChecked();
  await press(friend, 'Start the battle');
  await expect(friend.getByRole('group', { name: 'Franks' })).toContainText('(you)');
  await friend.close();
});
