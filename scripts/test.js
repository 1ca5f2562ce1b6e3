import { findOrInstallBrowser } from './browser.js';
import { runChecks, STATIC_CHECKS } from './checks.js';
import { build } from './compile.js';
import { installIfStale } from './install.js';
import { runTool } from './run.js';

installIfStale();
build();
runChecks({
  ...STATIC_CHECKS,
  unit: () => runTool('vitest', 'vitest', ['run']),
  browser() {
    const env = { ...process.env, SANDTABLE_BROWSER: findOrInstallBrowser() };
    runTool('@playwright/test', 'playwright', ['test'], { env });
  },
});
