import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Verdict } from '../clauses.ts';
import { CAP, growsWithJob, isRefused, SCALE, works, type Cost, type Measured } from './judge.ts';
import type { Limit } from './limit.ts';
import { LIMITS } from './list.ts';

const CHILD = fileURLToPath(new URL('child.js', import.meta.url));
const SMALL_SHARE = 1 / 500;

async function measure(limit: Limit, folder: string, size: number): Promise<Measured> {
  writeFileSync(join(folder, 'input'), await limit.make(size));
  const { status, stdout, stderr, error } = spawnSync(
    process.execPath,
    [`--max-old-space-size=${CAP.megabytes}`, CHILD, String(LIMITS.indexOf(limit)), folder],
    { timeout: CAP.seconds * 1000, killSignal: 'SIGKILL', encoding: 'utf8' },
  );
  if (status === 0) return JSON.parse(stdout) as Cost;
  return error ? `stopped after ${CAP.seconds} s` : (/^.*error\b.*: .*/im.exec(stderr)?.[0] ?? 'it died');
}

async function* tryLimit(limit: Limit, folder: string): AsyncGenerator<Verdict> {
  const { most, refusal, far = 10 * most } = limit;
  const at = (size: number): Promise<Measured> => measure(limit, folder, size);
  writeFileSync(join(folder, 'small'), await limit.make(most && Math.max(2, most * SMALL_SHARE)));
  if (most === 0) {
    yield isRefused('it', refusal, await at(1));
    return;
  }
  const whole = await at(most);
  yield works(most, whole);
  yield growsWithJob(await at(Math.ceil(most / SCALE)), whole);
  for (const size of [most + 1, far]) yield isRefused(size.toLocaleString('en'), refusal, await at(size));
}

/** Each limit at a quarter of its size, at its size, one over and far over. */
export async function* limits(only: number | undefined): AsyncGenerator<Verdict | string> {
  const folder = mkdtempSync(join(tmpdir(), 'sandtable-'));
  try {
    for (const [index, limit] of LIMITS.entries()) {
      if (only !== undefined && only !== index + 1) continue;
      yield `limit ${index + 1}: ${limit.name}`;
      yield* tryLimit(limit, folder);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
