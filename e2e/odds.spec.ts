import { readFile } from 'node:fs/promises';
import { type Locator, type Page } from '@playwright/test';
import { expect, test } from './test.ts';
import { expectAccessible } from './accessible.ts';
import { resign, setUp } from './player.ts';

async function open(page: Page, text: string): Promise<Locator> {
  await page.goto(`./#/odds?text=${encodeURIComponent(text)}`);
  await expect(page.locator('.odds-chart')).toBeVisible();
  return page.getByRole('textbox');
}

function row(within: Page | Locator, name: string): Locator {
  const page = 'page' in within ? within.page() : within;
  return within.getByRole('row').filter({ has: page.getByRole('rowheader', { name, exact: true }) });
}

async function exported(page: Page, format: string): Promise<Buffer> {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: `Export as ${format}` }).click();
  return readFile(await (await download).path());
}

test('the chart follows the typing, outlives a slip, and is kept in the address', async ({ page }) => {
  const box = await open(page, 'd6');
  await box.fill('2d6');
  await expect(row(page, '7')).toContainText('16.67%1/6');
  await page.getByRole('button', { name: 'At least' }).click();
  await expect(row(page, '7')).toContainText('58.33%7/12');
  await page.getByRole('slider').press('End');
  await expect(page.locator('figcaption')).toContainText(/12 or more.*2\.78%/);

  await box.fill('2d6+*1');
  await expect(page.locator('mark')).toHaveText('*');
  await expect(page.locator('figcaption')).toContainText('2.78%');

  await box.fill('Axe: 4d6kh3');
  await page.reload();
  await expect(row(page, '18')).toContainText('7/432');
  await page.getByRole('link', { name: 'How many dice?' }).click();
  await expect(row(page.getByRole('region', { name: /each value of N/ }), '2')).toContainText('55.6%');
  await page.goBack();
  await expect(box).toHaveValue('Axe: 4d6kh3');
  await page.getByRole('button', { name: 'Roll Axe' }).click();
  await expect(page.locator('.odds-die[data-use="dropped"]')).toHaveCount(1);
});

test('a game’s rule has a form, a range and settings', async ({ page }) => {
  const box = await open(page, 'd6');
  await box.fill('');
  await page.getByText('Add a rule from a game').click();
  await page
    .getByRole('group', { name: 'Attrition' })
    .getByRole('button', { name: 'Hits', exact: true })
    .click();
  await page.getByRole('spinbutton', { name: 'blue', exact: true }).fill('0');
  await page.getByRole('spinbutton', { name: 'red', exact: true }).fill('0');
  await expect(row(page, '4')).toContainText('16/81');
  await expect(page.getByRole('link', { name: 'Attrition, rule A15' })).toHaveAttribute(
    'href',
    /rules\/attrition\/A15/,
  );
  await page.getByRole('button', { name: /vary this: green/ }).click();
  await page.getByText('Change the rules').click();
  await page.locator('.settings summary').click();
  await page
    .locator('.setting', { hasText: /^Green/ })
    .getByRole('spinbutton')
    .first()
    .fill('6');
  await expect(box).toHaveValue(/icons=N,0,0 --set green\w+=6/);
  await expect(page.locator('.odds-changed')).toHaveText(/^Green.*: 6$/);
  await page.locator('.settings summary').click();
  await box.fill('attrition.hits icons=N,0,0 --set greenNeed=6\n3d6!+*');
  await expect(row(page.getByRole('region', { name: /each value of N/ }), '6')).toContainText('1.00');
  await expectAccessible(page, 'the odds');
});

test('long work gives way to the next line, and a long result is paged', async ({ page }) => {
  const box = await open(page, '1000d6');
  await expect(page.getByText('Rows 2,501 to 2,525 of 5,001')).toBeVisible();
  const ended = Promise.any(page.workers().map((worker) => worker.waitForEvent('close')));
  await box.fill('1000d20');
  await box.fill('d4');
  await ended;
  await expect(row(page, '4')).toContainText('1/4');
});

test('exports hold the odds, and a name stays text', async ({ page }) => {
  await open(page, '=A1<b>: d2-2');
  expect(String(await exported(page, 'CSV'))).toContain(`"'=A1<b>",,-1,0.5,1,0.5,1,2`);
  expect(String(await exported(page, 'SVG'))).toContain('=A1&lt;b&gt; · Mean −0.5');
  const png = await exported(page, 'PNG');
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 1920]);
});

test('aiming shows the odds beside every modifier, and the end shows each side’s luck', async ({ page }) => {
  const player = await setUp(page, { scenario: 'attrition/first-blood' });
  await player.playUntil(async () => (await player.piece('knights').getAttribute('data-halo')) === 'glowing');
  await player.tap(player.piece('knights'));
  await page.locator('.piece[data-halo="target"]').first().click();
  const odds = page.getByRole('group', { name: 'Odds' });
  await expect(odds).toContainText(/They rout.*%.*They fall back.*%.*Tie.*%.*You fall back.*%.*You rout.*%/);
  for (const [width, height] of [
    [820, 1180],
    [390, 844],
    [1440, 900],
  ] as const) {
    await page.setViewportSize({ width, height });
    await expect(odds).toBeInViewport({ ratio: 0.99 });
    await expect(page.locator('.notes')).toBeInViewport({ ratio: 0.99 });
  }
  await page.locator('.plan.primary').click();
  await player.asked();
  await resign(player);
  await expect(page.locator('.luck')).toHaveText([/success.* from \d+ dice; [\d.]+\sexpected/, /expected/]);
});
