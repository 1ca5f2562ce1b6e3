import { spawn, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

export function readJson(...path) {
  return JSON.parse(readFileSync(join(ROOT, ...path), 'utf8'));
}

export function announce(step) {
  console.error(`\n▶ ${step}`);
}

/** Runs a program in sight of the user, and ends this one if it fails. */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (status === 0) return;
  console.error(`\n✗ ${[program, ...args].join(' ')} failed${error ? `: ${error.message}` : '.'}`);
  process.exit(status ?? 1);
}

/** An installed package's command, to run with Node itself, which needs no shell on any platform. */
export function tool(packageName, command) {
  const { bin } = readJson('node_modules', packageName, 'package.json');
  return join(ROOT, 'node_modules', packageName, typeof bin === 'string' ? bin : bin[command]);
}

export function runTool(packageName, command, args, options) {
  run(process.execPath, [tool(packageName, command), ...args], options);
}

/** Runs a script beside other work, and tells whether it succeeded. */
export function succeeds(script, args, options = {}) {
  return new Promise((resolve, reject) => {
    spawn(process.execPath, [script, ...args], { cwd: ROOT, stdio: 'inherit', ...options })
      .on('error', reject)
      .on('close', (status) => resolve(status === 0));
  });
}

export function runNpm(args, options) {
  const npm = process.env.npm_execpath;
  if (npm?.endsWith('npm-cli.js')) run(process.execPath, [npm, ...args], options);
  else run('npm', args, { ...options, shell: process.platform === 'win32' });
}
