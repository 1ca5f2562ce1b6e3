import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

const inRepository = (path: string): string => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

export const YARDSTICK = ['--plugin', inRepository('examples/yardstick/dist/index.js')];
export const FAULTY = ['--plugin', inRepository('src/cli/testing/faulty-plugin.js')];

export interface Ran {
  code: number | null;
  out: string;
  errors: string;
}

/** An empty folder in which to run the built command, removed when the test ends. */
export class Workplace {
  readonly folder = mkdtempSync(join(tmpdir(), 'sandtable-'));

  constructor(files: Record<string, string> = {}) {
    onTestFinished(() => rmSync(this.folder, { recursive: true }));
    for (const [name, text] of Object.entries(files)) writeFileSync(this.path(name), text);
  }

  path(name: string): string {
    return join(this.folder, name);
  }

  start(...args: string[]): { child: ChildProcessWithoutNullStreams; ran: Promise<Ran> } {
    const env = { ...process.env, LC_ALL: 'en_GB.UTF-8' };
    const child = spawn(process.execPath, [inRepository('dist/cli/main.js'), ...args], {
      cwd: this.folder,
      env,
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    let [out, errors] = ['', ''];
    child.stdout.setEncoding('utf8').on('data', (text: string) => (out += text));
    child.stderr.setEncoding('utf8').on('data', (text: string) => (errors += text));
    return {
      child,
      ran: new Promise((resolve) => child.on('close', (code) => resolve({ code, out, errors }))),
    };
  }

  run(...args: string[]): Promise<Ran> {
    return this.start(...args).ran;
  }
}
