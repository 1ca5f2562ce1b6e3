import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

const PORT = Number(process.env.SANDTABLE_TEST_PORT ?? 5200);
const baseURL = `http://127.0.0.1:${PORT}/`;

/** `undefined` leaves Playwright to use its own browser. */
const executablePath =
  process.env.SANDTABLE_BROWSER ||
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, 'chromium'))
    .find((path) => existsSync(path));

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  timeout: 150_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL,
    locale: 'en-GB',
    viewport: { width: 1440, height: 900 },
    actionTimeout: 20_000,
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    launchOptions: { executablePath, args: ['--disable-gpu'] },
    storageState: {
      cookies: [],
      origins: [
        { origin: new URL(baseURL).origin, localStorage: [{ name: 'sandtable.speed', value: '"instant"' }] },
      ],
    },
  },
  webServer: { command: `node dist/cli/main.js serve --port ${PORT}`, url: `${baseURL}health` },
});
