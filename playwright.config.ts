import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/browser.js';

const PORT = Number(process.env.SANDTABLE_TEST_PORT ?? 5200);
const baseURL = `http://127.0.0.1:${PORT}/`;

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
    launchOptions: { executablePath: findBrowser(), args: ['--disable-gpu'] },
    storageState: {
      cookies: [],
      origins: [
        { origin: new URL(baseURL).origin, localStorage: [{ name: 'sandtable.speed', value: '"instant"' }] },
      ],
    },
  },
  webServer: { command: `node dist/cli/main.js serve --port ${PORT}`, url: `${baseURL}health` },
});
