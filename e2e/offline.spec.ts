import { readFile } from 'node:fs/promises';
import { knightsToMove } from './player.ts';
import { expect, test } from './test.ts';

test.use({ serviceWorkers: 'allow' });

test('offline, a battle is played, and a project changed, undone after a reload and printed', async ({
  page,
  context,
}) => {
  const press = (name: string): Promise<void> => page.getByRole('button', { name, exact: true }).click();
  await page.goto('./');
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null, null, { timeout: 90_000 });
  await context.setOffline(true);
  await page.reload();
  const player = await knightsToMove(page);
  await player.answer('move');
  await player.asked();
  await expect(page.locator('.log .dice').first()).toBeAttached();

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
