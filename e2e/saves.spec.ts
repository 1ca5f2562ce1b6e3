import { readFile } from 'node:fs/promises';
import { type Page } from '@playwright/test';
import { expect, test } from './test.ts';
import { knightsToMove, Player, resign } from './player.ts';

async function afterAFight(page: Page): Promise<Player> {
  const player = await knightsToMove(page);
  await player.answer('move');
  await player.asked();
  return player;
}

async function exported(page: Page): Promise<string> {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export to a file' }).click();
  return readFile(await (await download).path(), 'utf8');
}

async function importText(page: Page, name: string, text: string): Promise<void> {
  await page
    .getByLabel('Import a battle')
    .setInputFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
}

test('a battle survives a reload, an export and an import; a broken file replaces nothing', async ({
  page,
}) => {
  const player = await afterAFight(page);
  const position = await player.position();
  await page.reload();
  await player.asked();
  expect(await player.position()).toEqual(position);

  await page.goBack();
  const text = await exported(page);
  await importText(page, 'cut.json', text.slice(0, 2000));
  await expect(page.getByRole('alert')).toContainText(/cut\.json.*cut short/);
  await importText(page, 'odd.json', JSON.stringify({ ...(JSON.parse(text) as object), fitsFrom: 99 }));
  await expect(page.getByRole('alert')).toContainText('odd.json: fitsFrom');
  await importText(page, 'good.json', text);
  await player.asked();
  expect(await player.position()).toEqual(position);

  await page.goBack();
  const battles = page.locator('.saved').getByRole('listitem');
  await expect(battles).toHaveCount(2);
  await player.button('Delete').first().click();
  await battles.first().getByRole('button', { name: 'Delete' }).click();
  await expect(battles).toHaveCount(1);
  await page.reload();
  await expect(battles).toHaveCount(1);
});

test('a replay keeps secrets until the end, and plays on as a new battle', async ({ page }) => {
  const player = await afterAFight(page);
  const original = page.url();
  await player.button('Menu').click();
  await page.getByRole('link', { name: 'Watch the replay' }).click();
  await expect(page.getByRole('slider')).toBeVisible();
  await expect(page.getByLabel('Seen by')).toHaveCount(0);
  await page.getByRole('link', { name: 'Back to the battle' }).click();
  await resign(player);

  await page.getByRole('dialog').getByRole('link', { name: 'Watch the replay' }).click();
  await page.getByLabel('Seen by').selectOption('saracens');
  await page.getByRole('slider').press('End');
  await expect(page.getByRole('log')).toContainText('resign');
  await page.getByRole('slider').press('Home');
  await player.button('Play on from here').click();
  await player.asked();
  await expect(page.locator('.prompt[data-question]')).toBeVisible();
  await expect(page.locator('.log .dice')).toHaveCount(0);

  await page.goto(original);
  await expect(page.getByRole('dialog', { name: 'Defeat' })).toBeVisible();
});

test('a replay acts out its clashes', async ({ page }) => {
  const player = await afterAFight(page);
  await player.button('Menu').click();
  await page.getByLabel('Speed of moves').selectOption('normal');
  await page.getByRole('link', { name: 'Watch the replay' }).click();
  await page.getByRole('slider').press('Home');
  await player.button('Play').click();
  await page.waitForFunction(() => document.querySelector('[data-acting="clash"]'));
  await expect(page.locator('.log .dice').first()).toBeVisible();
});

test('a playtest’s faulty battle opens with its fault, and replays', async ({ page }) => {
  await afterAFight(page);
  await page.goBack();
  const save = {
    ...(JSON.parse(await exported(page)) as object),
    seats: undefined,
    fault: 'Two units overlap.',
  };
  await importText(page, 'fault.json', JSON.stringify(save));
  await expect(page.getByRole('alert')).toContainText('Two units overlap.');
  await page.getByRole('link', { name: 'Watch the replay' }).click();
  await page.getByRole('slider').press('End');
  await expect(page.locator('.log .dice').first()).toBeAttached();
});

test('a tab that is behind catches up, and overwrites nothing', async ({ page, context }) => {
  const first = await knightsToMove(page);
  const second = new Player(await context.newPage());
  await second.page.goto(page.url());
  await second.answer(await second.asked());
  await second.asked();
  await first.tap(page.locator('.plan').first());
  await expect(page.getByRole('alert')).toContainText('another tab');
  await first.asked();
  expect(await first.position()).toEqual(await second.position());
});

test('when storage is full the battle goes on, and can be exported', async ({ page }) => {
  const player = await knightsToMove(page);
  await page.workers()[0]!.evaluate(() => {
    IDBObjectStore.prototype.put = (): never => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await player.answer('move');
  await expect(page.getByRole('alert')).toContainText('not saving');
  await expect(page.locator('.log .dice').first()).toBeAttached();
  expect(await exported(page)).toContain('"kind":"faces"');
});
