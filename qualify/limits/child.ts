// Tries one limit with one input, in a process of its own, and prints what it cost.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from 'sandtable';
import { serve } from 'sandtable/node';
import type { Cost } from './judge.ts';
import { Refused, type Use } from './limit.ts';
import { LIMITS } from './list.ts';

const [index, folder] = process.argv.slice(2) as [string, string];
const limit = LIMITS[Number(index)]!;

async function ready(): Promise<Use> {
  if ('seated' in limit) return limit.seated((await serve({ port: 0, data: join(folder, 'data') })).url);
  // A small job first loads the code, which is no part of the cost.
  await limit.use(readFileSync(join(folder, 'small')));
  return limit.use;
}

/** On Linux `maxRSS` starts at the size of the parent. */
function peakKilobytes(): number {
  if (process.platform !== 'linux') return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))![1]);
}

const use = await ready();
const before = { cpu: process.cpuUsage(), clock: performance.now(), bytes: process.memoryUsage.rss() };
let outcome: Pick<Cost, 'answer' | 'refusal'>;
try {
  const answer = await use(readFileSync(join(folder, 'input')));
  outcome = typeof answer === 'number' ? { answer } : {};
} catch (error) {
  if (!(error instanceof InputError || error instanceof Refused)) throw error;
  outcome = { refusal: error.message.split('\n')[0]! };
}
const { user, system } = process.cpuUsage(before.cpu);
const peak = peakKilobytes() * 1024;
const cost: Cost = {
  ...outcome,
  // A busy machine stretches the clock, and the collector's threads add to the processor's time.
  seconds: Math.min((user + system) / 1e6, (performance.now() - before.clock) / 1000),
  megabytes: Math.max(0, peak - before.bytes) / 1e6,
  peakMegabytes: peak / 1e6,
};
process.stdout.write(JSON.stringify(cost), () => process.exit());
