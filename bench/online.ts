import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { Created, FromServer, Update } from 'sandtable';
import { WebSocket } from 'ws';
import { number, type Figure } from './measure.ts';
import type { Usage } from './server-probe.ts';

const SCENARIOS = ['attrition/ford', 'warband/barrows'];
const BATTLES = 200;
const SECONDS = 60;
const MOST_MILLISECONDS = 100;
const MOST_MEGABYTES = 500;

interface Seat {
  socket: WebSocket;
  update: Update;
  /** Called with whether the answer was played. */
  replied?: (played: boolean) => void;
}

function sit(url: string, id: string, token: string): Promise<Seat> {
  const socket = new WebSocket(`${url.replace('http', 'ws')}api/battles/${id}/socket`);
  let seat: Seat | undefined;
  return new Promise((resolve, reject) => {
    socket.on('error', reject);
    socket.on('open', () => socket.send(JSON.stringify({ type: 'hello', token })));
    socket.on('close', () => seat?.replied?.(false));
    socket.on('message', (data: Buffer) => {
      const message = JSON.parse(data.toString()) as FromServer;
      if (message.type === 'update') resolve((seat = Object.assign(seat ?? { socket }, { update: message })));
      if (message.type === 'done') seat?.replied?.(!message.refusal);
      if (message.type !== 'error') return;
      reject(new Error(message.message));
      seat?.replied?.(false);
    });
  });
}

async function battleOf(url: string, scenario: string): Promise<Seat[]> {
  const response = await fetch(`${url}api/battles`, { method: 'POST', body: JSON.stringify({ scenario }) });
  if (!response.ok) throw new Error(await response.text());
  const { id, seats } = (await response.json()) as Created;
  return Promise.all(seats.map(({ token }) => sit(url, id, token)));
}

/**
 * The wait for each answer, counted from when it was due, so that a slow server cannot hide behind a late
 * start. The server's captain picks the answers, which is more work than checking a person's.
 */
async function answerEachSecond(seats: Seat[], start: number): Promise<number[]> {
  const waits: number[] = [];
  for (let second = 0; second < SECONDS; second++) {
    const due = start + second * 1000;
    await sleep(due - performance.now());
    const seat = seats.find(({ update }) => update.question);
    if (!seat) continue;
    const played = await new Promise((resolve) => {
      seat.replied = resolve;
      seat.socket.send(JSON.stringify({ type: 'decide', number: seat.update.number }));
    });
    if (played) waits.push(performance.now() - due);
  }
  return waits;
}

async function usageOf(server: ChildProcess): Promise<Usage> {
  server.send('usage');
  return ((await once(server, 'message')) as [Usage])[0];
}

function under(name: string, value: number, most: number): Figure {
  return { name, value: number(value), target: { text: `under ${most}`, met: value < most } };
}

export async function online(): Promise<Figure[]> {
  // The temporary folder may be in memory, where waiting for the disk would cost nothing.
  const cache = fileURLToPath(new URL('../../.cache', import.meta.url));
  mkdirSync(cache, { recursive: true });
  const data = mkdtempSync(join(cache, 'online-'));
  const server = fork(new URL('server-probe.js', import.meta.url), [data]);
  const exited = once(server, 'exit');
  try {
    const [url] = (await once(server, 'message')) as [string];
    const battles: Seat[][] = [];
    while (battles.length < BATTLES)
      battles.push(await battleOf(url, SCENARIOS[battles.length % SCENARIOS.length]!));
    const before = await usageOf(server);
    const start = performance.now();
    const played = battles.map((seats, index) => answerEachSecond(seats, start + (index * 1000) / BATTLES));
    const waits = (await Promise.all(played)).flat().sort((a, b) => a - b);
    const after = await usageOf(server);
    const due = BATTLES * SECONDS;
    return [
      {
        name: `answers played in ${BATTLES} battles`,
        value: String(waits.length),
        target: { text: `99% of ${due}`, met: waits.length >= due * 0.99 },
      },
      { name: 'median wait, ms', value: number(waits[waits.length >> 1]!) },
      under('99th percentile, ms', waits[Math.floor(waits.length * 0.99)]!, MOST_MILLISECONDS),
      {
        name: 'server’s CPU for each answer, ms',
        value: number((after.cpuMilliseconds - before.cpuMilliseconds) / waits.length),
      },
      under('server’s peak memory, MB', after.peakMegabytes, MOST_MEGABYTES),
    ];
  } finally {
    if (server.connected) server.disconnect();
    await exited;
    rmSync(data, { recursive: true });
  }
}
