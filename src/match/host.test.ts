import { expect, test } from 'vitest';
import { asking, playUntil, startRaid } from '../battery/testing/battles.ts';
import type { Raid } from '../battery/testing/raid-rules.ts';
import { raid, raidWith } from '../battery/testing/raid.ts';
import { seededRandom } from '../dice/random.ts';
import type { Happening } from '../engine/record.ts';
import { Host } from './host.ts';
import type { Delivery, Request, Update } from './protocol.ts';
import { person, type Seats } from './seats.ts';

const captain = { kind: 'bot', bot: 'captain' } as const;
const SOLO = { red: person(), blue: captain };
const HOT_SEAT = { red: person(), blue: person() };

/** A host, and what each seat's screen has made of its deliveries. */
function sitDown(seats: Seats, system = raid, battle = startRaid({}, system)) {
  const host = new Host(system, battle, seats, { random: seededRandom(3) });
  const updates = new Map<string | null, Update<Raid>>();
  const logs = new Map<string | null, Happening<Raid>[]>();
  function deliver(deliveries: Delivery<Raid>[]) {
    for (const { to, notice } of deliveries) {
      if (notice.type === 'refused') return notice.refusal.reason;
      updates.set(to, notice);
      logs.set(to, [...(logs.get(to) ?? []).slice(0, notice.log.from), ...notice.log.entries]);
    }
    return undefined;
  }
  deliver(host.open());
  const send = (side: string, request: Request) => deliver(host.receive(side, request));
  const decide = (side: string) => send(side, { type: 'decide', number: updates.get(side)!.number });
  return { host, battle, updates, logs, send, decide };
}

test('a repeated answer is stale, and junk is refused', () => {
  const { host, send } = sitDown(SOLO);
  expect(send('red', { type: 'answer', number: 1, value: [] })).toBeUndefined();
  const before = host.save();
  expect(send('red', { type: 'answer', number: 1, value: [] })).toBe('stale');
  expect(send('red', { type: 'answer', number: 2, value: 'all' })).toBe('malformed');
  for (const junk of [null, { type: 'win' }, { type: 'delegate', key: 1, on: true }]) {
    expect(send('red', junk as unknown as Request)).toBe('malformed');
  }
  for (const side of ['blue', 'constructor']) expect(send(side, { type: 'resign' })).toBe('notAsked');
  expect(host.save()).toEqual(before);
});

test('a sealed bid leaves the other seat’s question as it was, and nothing else reaches it', () => {
  const seen = [0, 1].map((cards) => {
    const { battle, updates, send } = sitDown(HOT_SEAT, raid, playUntil(startRaid(), asking('bid')));
    send('red', { type: 'answer', number: 1, value: battle.state.cards.red!.hand.slice(0, cards) });
    return updates.get('blue')!;
  });
  expect(seen[0]).toEqual(seen[1]);
  expect(seen[0]).toMatchObject({
    number: 1,
    waitingFor: ['blue'],
    view: { cards: { red: { hand: null } } },
  });
});

test('between two people, undo stops at a draw', () => {
  const { updates, send, decide } = sitDown(HOT_SEAT);
  decide('red');
  expect([updates.get('red')!.undo, send('red', { type: 'undo' })]).toEqual(['none', 'undoPastChance']);
});

test.each([SOLO, HOT_SEAT])(
  'through answers and undos, each seat has its own view and its true log',
  (seats) => {
    const { battle, updates, logs, send, decide } = sitDown(seats);
    const random = seededRandom(4);
    while (!battle.result) {
      const side = battle.questions.find(({ side }) => updates.has(side))!.side;
      if (random.below(3) === 0) send(side, { type: 'undo' });
      else decide(side);
      for (const [seat, { view, question }] of updates) {
        expect([view, logs.get(seat), question]).toEqual([
          battle.view(seat),
          battle.log(seat),
          battle.question(seat!) ?? null,
        ]);
      }
    }
    expect(logs.get('red')!.filter(({ event }) => event.type === 'drew')).toHaveLength(battle.turn);
  },
);

test('a delegated question is answered at once, and undo passes over it', () => {
  const { host, battle, send } = sitDown(
    SOLO,
    raid,
    playUntil(startRaid(), (now) => now.question('red')?.key === 'reroll'),
  );
  send('red', { type: 'delegate', key: 'reroll', on: true });
  expect(host.save().inputs).toContainEqual(expect.objectContaining({ key: 'reroll', delegated: true }));
  expect(host.save().seats!.red).toMatchObject({ delegated: ['reroll'] });
  send('red', { type: 'delegate', key: 'move', on: true });
  send('red', { type: 'undo' });
  expect(battle.question('red')?.key).toBe('move');
});

test('bots that throw give plain answers, watched by a spectator who sees no hand', () => {
  const broken = { ...raid, bots: { ...raid.bots, captain: () => JSON.parse('') } };
  const { updates, logs } = sitDown({ red: captain, blue: captain }, broken);
  expect(updates.get(null)).toMatchObject({
    result: { reason: 'nightfall' },
    view: { cards: { red: { hand: null } } },
  });
  expect(logs.get(null)!.map(({ event }) => event.type)).not.toContain('drew');
});

test('a bot with no legal answer is a fault, and not a wait with no end', () => {
  const { updates } = sitDown(
    { red: captain, blue: person() },
    raidWith({}, { check: () => ({ reason: 'tooFar' }) }),
  );
  expect(updates.get('blue')!.fault).toMatch('"deploy": tooFar');
});
