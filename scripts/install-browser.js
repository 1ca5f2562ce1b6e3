import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findBrowser } from './browser.js';
import { announce, run, runTool } from './run.js';

const DEBIAN_PACKAGES = ['chromium-headless-shell', 'chromium'];

function install() {
  announce('Installing Chromium');
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    run('apt-get', ['update', '-qq'], { env });
    for (const name of DEBIAN_PACKAGES) {
      spawnSync('apt-get', ['install', '-qq', '--no-install-recommends', name], {
        env,
        stdio: ['ignore', 'ignore', 'inherit'],
      });
      if (findBrowser()) return;
    }
  }
  runTool('@playwright/test', 'playwright', ['install', '--no-shell', 'chromium']);
}

if (!findBrowser() && !process.env.SANDTABLE_BROWSER) install();

// Browser tests are never skipped.
if (!findBrowser()) {
  console.error('No Chrome or Chromium was found. Install one, or set SANDTABLE_BROWSER to its full path.');
  process.exitCode = 1;
}
