import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { announce, readJson, ROOT, runNpm } from './run.js';

/** npm keeps its own record of what it installed, so any way of installing counts and no stamp can go stale. */
function matchesLockfile(folder) {
  if (!existsSync(join(ROOT, folder, 'node_modules', '.package-lock.json'))) return false;
  const installed = readJson(folder, 'node_modules', '.package-lock.json').packages;
  return Object.entries(readJson(folder, 'package-lock.json').packages).every(
    ([path, { version, optional }]) =>
      path === '' || (installed[path] ? installed[path].version === version : optional),
  );
}

export function installIfStale(folder = '.') {
  if (matchesLockfile(folder)) return;
  announce('Installing packages');
  runNpm(['ci', '--include=dev', '--no-audit', '--no-fund'], { cwd: join(ROOT, folder) });
}
