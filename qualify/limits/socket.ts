import { on, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Created, FromServer } from 'sandtable';
import { WebSocket } from 'ws';
import { Refused, textOf, type Limit, type Use } from './limit.ts';

const PING = '{"type":"ping"}';
/** So that the hello no longer counts among the last second's messages. */
const QUIET_MILLISECONDS = 1100;

/** Takes a seat in a new battle, on the server that the check has started. */
async function sit(url: string): Promise<WebSocket> {
  const body = JSON.stringify({ scenario: 'attrition/first-blood' });
  const { id, seats } = (await (
    await fetch(`${url}api/battles`, { method: 'POST', body })
  ).json()) as Created;
  const socket = new WebSocket(`${url.replace('http', 'ws')}api/battles/${id}/socket`);
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'hello', token: seats[0]!.token }));
  await once(socket, 'message');
  await sleep(QUIET_MILLISECONDS);
  return socket;
}

/** Sends each line of the input as a message, and waits until all have been answered. */
async function seated(url: string): Promise<Use> {
  const socket = await sit(url);
  return async (input) => {
    const pings = textOf(input).split('\n');
    const replies = on(socket, 'message', { close: ['close'] }) as AsyncIterable<[Buffer]>;
    const closed = once(socket, 'close') as Promise<[number]>;
    for (const ping of pings) socket.send(ping);
    let pongs = 0;
    for await (const [data] of replies) {
      const reply = JSON.parse(data.toString()) as FromServer;
      if (reply.type === 'error') throw new Refused(data.toString());
      if (reply.type === 'pong' && ++pongs === pings.length) return undefined;
    }
    throw new Refused(`closed with code ${(await closed)[0]}`);
  };
}

export const SOCKET_LIMITS: Limit[] = [
  {
    name: 'bytes in a socket message',
    most: 64_000,
    // A far larger one is not even read: 1009 is the protocol's own code for a message that is too big.
    refusal: /64 kB at most|code 1009/,
    make: (bytes) => PING.padEnd(bytes),
    seated,
  },
  {
    name: 'messages a second',
    most: 30,
    refusal: /too many requests/,
    make: (count) => Array.from({ length: count }, () => PING).join('\n'),
    seated,
  },
];
