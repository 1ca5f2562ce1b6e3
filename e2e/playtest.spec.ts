import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expectAccessible } from './accessible.ts';
import { expect, test } from './test.ts';

async function downloaded(page: Page, form: string): Promise<string> {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: `Download: ${form}` }).click();
  return readFile(await (await download).path(), 'utf8');
}

test('a changed card is playtested as the command would, and a battle behind a figure is watched', async ({
  page,
}) => {
  await page.goto('#/playtest/attrition/ford?battles=12&seed=7');
  await page.getByRole('button', { name: 'Change a setting or a card' }).click();
  await page.getByRole('searchbox').fill('hauberks');
  await page
    .getByRole('button', { name: /Hauberks, melee/ })
    .first()
    .click();
  await expect(page.getByRole('spinbutton', { name: /Hauberks, melee/ })).toBeFocused();
  await page.keyboard.type('0\n');

  const report = page.getByRole('region', { name: 'Report' });
  await expect(report.getByRole('status')).toContainText('12 battles in');
  const [, line = ''] = /<code>sandtable (.*?) --report/.exec(await downloaded(page, 'Web page')) ?? [];
  expect(line).toContain('--set cards.201.melee=0');
  const command = ['dist/cli/main.js', ...line.split(' '), '--details', '--json', '--threads', '1'];
  const printed = execFileSync(process.execPath, command, { encoding: 'utf8', stdio: 'pipe' });
  expect(JSON.parse(await downloaded(page, 'JSON'))).toEqual(JSON.parse(printed));
  await report.locator('.field-picture').evaluateAll((maps) => maps.forEach((map) => map.replaceChildren()));
  await expectAccessible(page, 'playtest');

  await report
    .locator('[data-section=results] tr', { hasText: 'Saracens' })
    .getByRole('button')
    .last()
    .click();
  await page
    .getByRole('button', { name: /^Watch battle/ })
    .first()
    .click();
  await page.getByRole('slider').press('End');
  await expect(page.locator('.tips')).toContainText('Saracens');
  await expect(page.locator('.tips strong')).not.toContainText('Franks');
  await page.getByRole('link', { name: 'Back to the playtest' }).click();
  await expect(page.getByRole('dialog').getByText('Victory: Saracens').first()).toBeVisible();
});

test('a bad value is named before any battle, and stopping keeps the results so far', async ({ page }) => {
  // With no scenario named, the usual one is played.
  await page.goto('#/playtest/warband?tool=compare&set=turns%3D999&battles=1000000&run=1');
  await expect(page.getByRole('alert')).toContainText(/Turns: .*999/);
  const report = page.getByRole('region', { name: 'Report' });
  await expect(report).toBeHidden();

  await page.getByRole('spinbutton', { name: 'Turns' }).fill('3');
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  await expect(report.locator('.answer')).toBeVisible();
  await report.getByRole('button', { name: 'Stop' }).click();
  await expect(report.getByRole('status')).toContainText(/Stopped after \d+ of 2,000,000 battles/);
  const { before, after } = JSON.parse(await downloaded(page, 'JSON')) as Record<string, { battles: number }>;
  await expect(report.getByRole('status')).toContainText(`after ${before!.battles + after!.battles} of`);

  await page.getByLabel('Language').selectOption('fr');
  await expect(page.getByRole('heading', { name: 'Conclusions' })).toBeVisible();
});
