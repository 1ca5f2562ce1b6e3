import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';

/** The lightest first. */
const COMMANDS = [
  'chromium-headless-shell',
  'google-chrome',
  'google-chrome-stable',
  'chromium',
  'chromium-browser',
  'chrome',
];

/** The path of a Chrome or Chromium, if there is one. */
export function findBrowser() {
  const { PATH = '', PROGRAMFILES, LOCALAPPDATA, SANDTABLE_BROWSER } = process.env;
  if (SANDTABLE_BROWSER) return existsSync(SANDTABLE_BROWSER) ? SANDTABLE_BROWSER : undefined;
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
