import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { serve } from 'sandtable/node';
import type { Figure } from './measure.ts';

/** Does something with the app in a new profile. */
export type Visit = <Value>(use: (page: Page) => Promise<Value>) => Promise<Value>;

/** Serves the built app and starts a browser, for as long as it takes to measure them. */
export async function inBrowser(measure: (visit: Visit) => Promise<Figure[]>): Promise<Figure[]> {
  const finder = new URL('../../scripts/browser.js', import.meta.url).href;
  const executablePath = ((await import(finder)) as { findBrowser(): string | undefined }).findBrowser();
  if (!executablePath) return [{ name: 'Chrome or Chromium', value: 'not found' }];
  const data = mkdtempSync(join(tmpdir(), 'sandtable-'));
  const server = await serve({ port: 0, data });
  const browser = await chromium.launch({ executablePath });
  try {
    return await measure(async (use) => {
      const page = await browser.newPage({ baseURL: server.url, locale: 'en-GB', serviceWorkers: 'block' });
      return use(page).finally(() => page.close());
    });
  } finally {
    await browser.close();
    await server.close();
    rmSync(data, { recursive: true });
  }
}
