import { join } from 'node:path';
import { runChecks, STATIC_CHECKS } from './checks.js';
import { build } from './compile.js';
import { installIfStale } from './install.js';
import { ROOT, succeeds, tool } from './run.js';

installIfStale();
build();
await runChecks(
  { ...STATIC_CHECKS, unit: () => succeeds(tool('vitest', 'vitest'), ['run']) },
  {
    browser: async () =>
      (await succeeds(join(ROOT, 'scripts', 'install-browser.js'), [])) &&
      succeeds(tool('@playwright/test', 'playwright'), ['test']),
  },
);
