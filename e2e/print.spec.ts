import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import type { Page } from '@playwright/test';
import { readPdf } from '../src/print/testing/read-pdf.ts';
import { expectAccessible } from './accessible.ts';
import { expect, test } from './test.ts';

async function fromCommand(file: string, line: string): Promise<Buffer> {
  const out = test.info().outputPath(file);
  await promisify(execFile)(process.execPath, [
    'dist/cli/main.js',
    'print',
    ...line.split(' '),
    '--out',
    out,
    '--lang',
    'en',
  ]);
  return readFile(out);
}

async function fromPage(page: Page, button: string): Promise<Buffer> {
  const download = page.waitForEvent('download', { timeout: 60_000 });
  await page.getByRole('button', { name: button }).click();
  return readFile(await (await download).path());
}

/** Sines differ between Node and Chromium, so one arc may be cut into different pieces. Its end is the same. */
function withWholeCurves(stream: string): string {
  return stream.replace(
    /^(?:.* (\S+) (\S+) c\n)+/gm,
    (_, x: string, y: string) => `${Number(x).toFixed(3)} ${Number(y).toFixed(3)} curve\n`,
  );
}

test('the page makes the same kit as the command', async ({ page }) => {
  await page.goto('./#/print/attrition/first-blood');
  await page.locator('summary', { hasText: 'House rules' }).click();
  await page.getByLabel('Bold captains').check();
  await page.getByLabel('Only these').fill('1-8, 101-130');
  await page.getByRole('combobox', { name: 'Sheet' }).selectOption('Letter');
  await page.getByRole('combobox', { name: 'Backs' }).selectOption('Two-sided, short edge');
  await page.getByLabel('Move backs down').fill('-1.5');
  await page.getByLabel('Bleed').check();
  const flags = '--only 1-8,101-130 --paper letter --backs short --offset 0,-1.5 --bleed';
  const [ours, theirs] = await Promise.all([
    fromPage(page, 'Download the kit').then(readPdf),
    fromCommand('kit.pdf', `attrition/first-blood --kit --house attrition/bold-captains ${flags}`).then(
      readPdf,
    ),
  ]);
  expect(ours.texts).toContain('In force for this battle');
  expect(ours.pages).toEqual(theirs.pages);
  expect(ours.streams.map(withWholeCurves)).toEqual(theirs.streams.map(withWholeCurves));
  await expect(page.getByRole('status').filter({ hasText: `${ours.pages.length} pages` })).toBeVisible();
  await expectAccessible(page, 'print');
});

test('the page names a wrong choice, then makes the same deck sheets as the command', async ({ page }) => {
  await page.goto('./#/print/attrition?make=tts');
  await page.getByLabel('Only these').fill('9999');
  await expect(page.getByText('No card here is “9999”')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Download the sheets' })).toBeDisabled();

  await page.getByLabel('Only these').fill('101, 201');
  await page.getByLabel('Dots an inch').fill('100');
  await expect(page.getByRole('img', { name: 'deck-1-fronts.png' })).toContainText('Knights');
  const [ours, theirs] = await Promise.all([
    fromPage(page, 'Download the sheets'),
    fromCommand('deck.zip', 'attrition --format tts --only 101,201 --dpi 100'),
  ]);
  expect(ours.equals(theirs)).toBe(true);
});
