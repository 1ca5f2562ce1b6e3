import { expect, test, vi } from 'vitest';
import type { Report } from '../worker/battles.ts';
import type { Session } from './session.ts';
import { TipJar } from './tips.ts';

// The preferences ask the browser for its languages as they load.
vi.stubGlobal('navigator', { languages: [] });
const sessions = await import('./session.ts');
vi.unstubAllGlobals();

type Deliveries = Report['deliveries'];

const TIP = { on: 'initiative', fromTurn: 1, text: { en: 'High roll first.', fr: 'Le plus fort commence.' } };

function delivery(to: string, number: number, asked = true): Deliveries[number] {
  const question = asked ? { key: 'act', side: to } : null;
  const log = { from: 0, entries: [{ event: { type: 'initiative' } }] };
  return { to, notice: { type: 'update', turn: 1, number, question, log } as never };
}

async function opened(deliveries: Deliveries): Promise<Session> {
  const send = (): Promise<Report> => Promise.resolve({ deliveries: [], saving: 'saved' });
  const jar = new TipJar([TIP], 'lesson', 'red');
  const session = new sessions.Session({ deliveries, saving: 'saved' }, { send }, () => null, jar);
  await vi.waitUntil(() => !session.showing.get().busy, { interval: 1 });
  return session;
}

test('a tip on an opening event is shown at the start, but not in a battle taken up later', async () => {
  expect((await opened([delivery('red', 1)])).showing.get().tips).toEqual([TIP]);
  expect((await opened([delivery('red', 9)])).showing.get().tips).toEqual([]);
});

test.each([
  ['first', [delivery('red', 1), delivery('blue', 0, false)]],
  ['second', [delivery('blue', 0, false), delivery('red', 1)]],
])('on a shared screen it waits behind the curtain for the %s seat', async (_, deliveries) => {
  const session = await opened(deliveries);
  expect(session.showing.get().tips).toEqual([]);
  session.liftCurtain();
  expect(session.showing.get().tips).toEqual([TIP]);
});

test('an umpire’s change leaves a tip unread', async () => {
  const session = await opened([delivery('red', 1)]);
  expect(await session.override({ type: 'note', text: 'Rain' } as never)).toBe(true);
  expect(session.showing.get().tips).toEqual([TIP]);
});

test('the second side gets a scenario’s tips, but not a lesson’s', () => {
  expect(new TipJar([TIP], 'plain').take(TIP.on, 1, 'blue')).toEqual([TIP]);
  expect(new TipJar([TIP], 'taught', 'red').take(TIP.on, 1, 'blue')).toEqual([]);
});
