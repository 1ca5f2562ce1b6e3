import { readFile } from 'node:fs/promises';
import { expect, test } from './test.ts';

test.use({ serviceWorkers: 'allow' });

test('offline, a project is changed, undone after a reload, and printed', async ({ page, context }) => {
  const press = (name: string): Promise<void> => page.getByRole('button', { name, exact: true }).click();
  await page.goto('./#/odds');
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null, null, { timeout: 90_000 });
  await context.setOffline(true);

  await page.goto('./#/workshop/heroes');
  await press('New project');
  await page.getByRole('dialog').getByLabel('Name', { exact: true }).fill('Ours');
  await press('Create');
  await page.getByRole('link', { name: 'Settings' }).click();
  const losses = page.getByLabel('Charge beats Assault: the loser loses');
  await losses.fill('4');
  await losses.press('Enter');
  await expect(page.getByText('Saved on this device')).toBeVisible();
  await page.reload();
  await expect(losses).toHaveValue('4');
  await press('Undo');
  await expect(losses).toHaveValue('2');

  await press('Print it');
  const download = page.waitForEvent('download');
  await press('Download the kit');
  expect(await readFile(await (await download).path(), 'latin1')).toMatch(/^%PDF-/);
});
