import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { System } from '../contract/system.ts';
import type { Complaint } from '../match/online.ts';
import { timeLimit } from '../node/time-limit.ts';
import { Client, create, get, Party, post } from './testing/client.ts';
import { newFolder, testServer } from './testing/hall.ts';

const LESSON = { scenario: 'attrition/first-blood' };

async function complaint(sent: Promise<Response>): Promise<string> {
  const response = await sent;
  const { error, message } = (await response.json()) as Complaint;
  return `${response.status} ${error} ${message}`;
}

test('a bad request for a battle is told what is wrong and where', async () => {
  const { url } = await testServer();
  const file = join(newFolder(), 'private.yaml');
  writeFileSync(file, 'extends: attrition\n');
  const own = (text: string) => ({
    ...LESSON,
    houseRules: ['own.yaml'],
    files: [{ name: 'own.yaml', text }],
  });
  const bot = { kind: 'bot', bot: 'captain' };
  const cases: [unknown, RegExp][] = [
    ['{"scenario"', /400 badInput The request is not JSON/],
    [[], /400 badInput/],
    [`${'['.repeat(20_000)}${']'.repeat(20_000)}`, /400 badInput .*50/],
    [{ scenario: true }, /400 badInput scenario:/],
    [{ scenario: 'attrition/frod' }, /400 .*attrition\/ford/],
    [{ ...LESSON, plugin: file }, /400 .*plugin/],
    [{ ...LESSON, settings: { turns: -1 } }, /400 badInput turns:/],
    [{ ...LESSON, seats: { frank: bot } }, /400 badInput seats.frank: .*franks/],
    [{ ...LESSON, seats: { franks: { ...bot, bot: 'toString' } } }, /400 badInput seats.franks.bot:/],
    [{ ...LESSON, seats: { franks: bot, saracens: bot } }, /400 .*at least one person/],
    [{ ...LESSON, houseRules: [file] }, /400 .*no file/],
    [own(`extends: ${file}`), /400 badInput own.yaml:1.*no file/],
    [own('extends: attrition\nsettings:\n  turn: 3'), /400 badInput own.yaml:3:.*turns/],
    [own('#'.repeat(10_000_001)), /400 badInput own.yaml.*10 MB/],
  ];
  for (const [body, told] of cases) expect(await complaint(post(url, body))).toMatch(told);
  expect(await complaint(post(url, '', { 'accept-language': 'fr-BE,en' }))).toMatch('n’est pas du JSON');
});

test('uploads, requests and battles are capped, and a full server drops only what was abandoned', async () => {
  const { url, hall } = await testServer({ limits: { uploadBytes: 1000, newBattlesAMinute: 5, battles: 2 } });
  expect(await complaint(post(url, ' '.repeat(1001)))).toMatch('413 uploadTooLarge');
  const played = await Party.start(url, LESSON);
  const unopened = await create(url, LESSON);
  expect(await complaint(post(url, LESSON))).toMatch('507 full');
  hall.premises.archive.open().run('UPDATE battles SET moved_at = moved_at - ?', 2 * 24 * 3_600_000);
  await create(url, LESSON);
  expect((await get(url, unopened.id, unopened.spectators.token)).status).toBe(401);
  await played.play(1);
  expect(await complaint(post(url, LESSON))).toMatch('429 tooFast');
});

test('a battle at its size limit takes no more moves, but can be resigned and downloaded', async () => {
  const { url, hall } = await testServer();
  const party = await Party.start(url, LESSON);
  const { archive, limits } = hall.premises;
  Object.assign(limits, { battleBytes: archive.listing(party.battle.id).bytes + 1 });
  await party.play(1);
  expect(await party.asked.decide()).toBe('battleTooLarge');
  expect(await party.asked.send({ type: 'resign' })).toBeUndefined();
  expect((await get(url, `${party.battle.id}/save`, party.battle.spectators.token)).ok).toBe(true);
});

test('another site’s page is refused, and this one’s is not, behind a proxy or not', async () => {
  const { url } = await testServer();
  const { id } = await create(url, LESSON);
  for (const origin of ['http://club.example', 'null', 'http://127.0.0.1:1']) {
    expect(await complaint(post(url, LESSON, { origin }))).toMatch('403 foreignOrigin');
    const [, response] = await once(new Client(url, id, { origin }).socket, 'unexpected-response');
    expect(response.statusCode).toBe(403);
  }
  await once(new Client(url, id, { origin: new URL(url).origin }).socket, 'open');
  const proxied = {
    origin: 'https://club.example',
    'x-forwarded-host': 'club.example',
    'x-forwarded-proto': 'https',
  };
  expect(await (await post(url, LESSON, proxied)).text()).toContain('"https://club.example/#/online/');
});

test('a socket that misbehaves is told why, and the battle goes on', async () => {
  const log: string[] = [];
  const { url } = await testServer({ log, limits: { messagesASecond: 30, screensASeat: 3 } });
  const party = await Party.start(url, LESSON);
  const { id, seats } = party.battle;
  const join = (token = seats[0]!.token) => Client.join(url, id, token);
  const fate = async (client: Client) => [await client.closed, client.last('error')?.error];
  const before = party.spectator.update;

  const stranger = await join('0'.repeat(32));
  expect([await fate(stranger), stranger.heard.length]).toEqual([[1008, 'wrongToken'], 1]);
  for (const [first, reason] of [
    [{ type: 'resign' }, 'wrongToken'],
    [{ type: 'hello', token: seats[0]!.token, protocol: 0 }, 'otherRelease'],
  ]) {
    const rude = new Client(url, id);
    rude.socket.on('open', () => rude.socket.send(JSON.stringify(first)));
    expect(await fate(rude)).toEqual([1008, reason]);
  }

  const garbled = await join();
  const junk = [
    '{',
    'null',
    Buffer.from('{}'),
    '{"type":"win"}',
    '{"type":"undo"}',
    '{"type":"answer","number":"1"}',
    `${'['.repeat(9000)}${']'.repeat(9000)}`,
  ];
  for (const message of junk) garbled.socket.send(message);
  await garbled.until(() => garbled.heard.filter(({ type }) => type === 'error').length === junk.length);

  const hasty = await join();
  expect(await fate(await join())).toEqual([1013, 'crowded']);
  garbled.socket.send('x'.repeat(64_001));
  expect(await fate(garbled)).toEqual([1009, 'messageTooLarge']);
  for (let sent = 0; sent < 1000; sent++) hasty.socket.send('{"type":"ping"}');
  expect(await fate(hasty)).toEqual([1008, 'tooFast']);
  expect(hasty.last('pong')).toBeDefined();
  const huge = await join(seats[1]!.token);
  huge.socket.send('x'.repeat(1_000_000));
  expect(await huge.closed).toBe(1009);

  await party.settle();
  expect(party.spectator.update).toBe(before);
  await party.play(1);
  expect(log).toEqual([]);
});

test('a socket that never says hello is closed', async () => {
  const { url } = await testServer({ limits: { helloMilliseconds: 1 } });
  expect(await new Client(url, 'any').closed).toBe(1013);
});

/** Attrition, where a battle of seven turns meets with a mishap when a unit acts. */
function cursed(mishap: () => void) {
  return (system: System): System => {
    const { steps } = system.rules;
    const act: (typeof steps)[string] = (umpire, step) => {
      if ((umpire.content as { settings: { turns: number } }).settings.turns === 7) mishap();
      steps.act!(umpire, step);
    };
    return { ...system, rules: { ...system.rules, steps: { ...steps, act } } };
  };
}

const endless = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);

test.each([
  ['throw', () => JSON.parse('the secret hand'), 'the secret hand'],
  ['never return', endless, 'time limit'],
])(
  'a battle whose rules %s is stopped alone and kept, and only the log says why',
  async (_, mishap, cause) => {
    const [folder, log] = [newFolder(), [] as string[]];
    const first = await testServer({ folder, log, bend: cursed(mishap), withinLimit: timeLimit(1) });
    const sound = await Party.start(first.url, LESSON);
    const party = await Party.start(first.url, { ...LESSON, settings: { turns: 7 } });
    await party.play();
    expect(party.all.map(({ update }) => [update.fault, update.question])).toEqual(
      Array(3).fill(['stopped', null]),
    );
    expect(party.all.flatMap(({ bytes }) => bytes).join()).not.toContain(cause);
    expect(log).toEqual([expect.stringMatching(`${party.battle.id} is stopped and kept: .*${cause}`)]);
    await sound.play(4);
    expect(sound.spectator.update.fault).toBeNull();

    await first.close();
    const { url } = await testServer({ folder });
    const [player] = (await Party.at(url, party.battle)).players as [Client];
    expect(await player.decide()).toBe('battleOver');
    expect(await (await get(url, `${party.battle.id}/save`, party.battle.spectators.token)).text()).toContain(
      cause,
    );
  },
);

test('an answer that cannot be written is seen by nobody, and can be given again', async () => {
  const log: string[] = [];
  const { url, hall } = await testServer({ log });
  const party = await Party.start(url, LESSON);
  const sqlite = hall.premises.archive.open();
  const updates = () => party.all.map(({ heard }) => heard.filter(({ type }) => type === 'update').length);
  const before = updates();
  sqlite.script('PRAGMA query_only = ON');
  expect(await party.asked.decide()).toBe('notStored');
  await party.settle();
  expect([updates(), log.length]).toEqual([before, 1]);
  sqlite.script('PRAGMA query_only = OFF');
  await party.play(2);
});

test('two servers on one database cannot fork a battle', async () => {
  const folder = newFolder();
  const one = await Party.start((await testServer({ folder })).url, LESSON);
  const two = await Party.at((await testServer({ folder })).url, one.battle);
  await one.play(1);
  expect(await two.asked.decide()).toBe('notStored');
  expect(await two.asked.decide()).toMatch(/stale|notAsked/);
  await two.settle();
  expect(two.spectator.update.view).toEqual(one.spectator.update.view);
});

test('a damaged battle is refused without quoting its data', async () => {
  const log: string[] = [];
  const { url, hall } = await testServer({ log });
  const { id, seats } = await create(url, LESSON);
  hall.premises.archive
    .open()
    .run(`UPDATE battles SET head = json_set(head, '$.save.current.position.state.hands', 'secret')`);
  const told = await complaint(get(url, id, seats[0]!.token));
  expect(told).toMatch('500 unopenable');
  expect([told.includes('secret'), log.join().includes('secret')]).toEqual([false, true]);
});
