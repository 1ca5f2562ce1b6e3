import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { announce, run, runTool } from './run.js';

const COMMANDS = ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser', 'chrome'];

function installedBrowser() {
  const { PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
  const onPath = COMMANDS.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  const onMac = ['Google Chrome', 'Chromium'].map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`);
  const onWindows = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA]
    .filter(Boolean)
    .map((folder) => join(folder, 'Google', 'Chrome', 'Application', 'chrome.exe'));
  const playwrights = createRequire(import.meta.url)('@playwright/test').chromium.executablePath();
  // Ubuntu's `chromium-browser` can be a script that only says to install a snap.
  const starts = (path) => process.platform === 'win32' || spawnSync(path, ['--version']).status === 0;
  return [...onPath, ...onMac, ...onWindows, playwrights].find((path) => existsSync(path) && starts(path));
}

function installBrowser() {
  announce('Installing Chromium');
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    run('apt-get', ['update'], { env });
    run('apt-get', ['install', '--yes', '--no-install-recommends', 'chromium'], { env });
    if (installedBrowser()) return;
  }
  runTool('@playwright/test', 'playwright', ['install', '--no-shell', 'chromium']);
}

/** The path of a Chrome or Chromium. Without one the run fails: browser tests are never skipped. */
export function findOrInstallBrowser() {
  let browser = process.env.SANDTABLE_BROWSER || installedBrowser();
  if (!browser) {
    installBrowser();
    browser = installedBrowser();
  }
  if (browser && existsSync(browser)) return browser;
  console.error('No Chrome or Chromium was found. Install one, or set SANDTABLE_BROWSER to its full path.');
  process.exit(1);
}
