import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { plainAnswer } from '../engine/questions.ts';
import type { Created } from '../match/online.ts';
import { openSave } from '../match/saves.ts';
import { catalogueWith } from './rules/shipped.ts';
import { Client, create, get, Party } from './testing/client.ts';
import { newFolder, testServer } from './testing/hall.ts';

const LESSON = { scenario: 'attrition/first-blood' };

const standingOf = ({ update, log }: Client) => ({ ...update, log });

test('each seat’s token gives its own view and question, and nobody else’s gives anything', async () => {
  const { url } = await testServer();
  const [battle, other] = [await create(url), await create(url)];
  const { id, seats } = battle;
  expect(seats.map(({ side, token, url: link }) => [side, link.replace(token, 'TOKEN')])).toEqual(
    ['franks', 'saracens'].map((side) => [side, `${url}#/online/${id}/TOKEN`]),
  );
  for (const { side, token } of [...seats, { ...battle.spectators, side: null }]) {
    expect(await (await get(url, id, token)).json()).toMatchObject({
      view: { side },
      question: expect.toBeOneOf([null, expect.objectContaining({ side })]),
    });
  }
  for (const path of ['', '/setup', '/summary', '/save']) {
    for (const token of ['', 'x', other.seats[0]!.token])
      expect((await get(url, id + path, token)).status).toBe(401);
  }
  expect((await get(url, 'missing', seats[0]!.token)).status).toBe(401);
});

test('a battle against a bot plays to its end, and only then is a save, which replays', async () => {
  const { url } = await testServer();
  const party = await Party.start(url, { ...LESSON, seats: { saracens: { kind: 'bot', bot: 'captain' } } });
  const { id, seats, spectators } = party.battle;
  expect(seats.map(({ side }) => side)).toEqual(['franks']);
  expect((await get(url, `${id}/save`, seats[0]!.token)).status).toBe(409);
  await party.play();
  const [player] = party.players as [Client];
  const text = await (await get(url, `${id}/save`, spectators.token)).text();
  const { battle, misfit } = await openSave(text, { file: 'save', systems: catalogueWith([]) });
  expect([misfit, battle.result, battle.log('franks')]).toEqual([null, player.update.result, player.log]);
  expect(battle.result).not.toBeNull();
  expect(await player.send({ type: 'undo', number: player.update.number })).toBe('battleOver');
});

test('after a restart everyone finds what they left, and an answer sent again changes nothing', async () => {
  const folder = newFolder();
  const first = await testServer({ folder });
  const before = await Party.start(first.url);
  await before.play(9);
  const seat = before.players.indexOf(before.asked);
  const answer = {
    type: 'answer',
    number: before.asked.update.number,
    value: plainAnswer(before.asked.update.question!),
  };
  expect(await before.asked.send(answer)).toBeUndefined();
  await before.players[0]!.send({ type: 'name', name: 'Alix' });
  await before.players[0]!.send({ type: 'chat', text: 'À demain' }, 'once');
  await before.settle();
  await first.close();

  const after = await Party.at((await testServer({ folder })).url, before.battle);
  expect(await after.players[seat]!.send(answer)).toMatch(/stale|notAsked/);
  await after.players[0]!.send({ type: 'chat', text: 'À demain' }, 'once');
  await after.settle();
  expect(after.all.map(standingOf)).toEqual(before.all.map(standingOf));
  expect(after.spectator.last('welcome')!.chat).toMatchObject([{ side: 'franks', text: 'À demain' }]);
  expect(after.spectator.last('chat')).toBeUndefined();
  expect(after.spectator.last('company')!.names).toEqual({ franks: 'Alix' });

  const stored = readdirSync(folder)
    .map((name) => readFileSync(join(folder, name), 'latin1'))
    .join();
  expect(stored).toContain(before.battle.id);
  for (const { token } of [...before.battle.seats, before.battle.spectators])
    expect(stored).not.toContain(token);
});

test('a bot that a restart cut off plays on as soon as the battle is listed', async () => {
  const folder = newFolder();
  const first = await testServer({ folder, stalled: true });
  const party = await Party.start(first.url, {
    ...LESSON,
    seats: { franks: { kind: 'bot', bot: 'captain' } },
  });
  expect(party.spectator.update.waitingFor).toEqual(['franks']);
  await first.close();
  const { url } = await testServer({ folder });
  const listed = async () =>
    (await get(url, `${party.battle.id}/summary`, party.battle.seats[0]!.token)).json();
  await vi.waitFor(async () => expect(await listed()).toMatchObject({ waitingFor: ['saracens'] }), 20_000);
});

test('an undo past a roll needs the other player’s consent, and is done once', async () => {
  const { url } = await testServer();
  const party = await Party.start(url, LESSON);
  let asker!: Client;
  let was!: ReturnType<typeof standingOf>;
  await party.play(() => {
    if (party.spectator.log.some(({ rolls }) => rolls) && asker?.update.undo === 'pastChance') return true;
    asker = party.asked;
    was = standingOf(asker);
    return false;
  });
  const other = party.players.find((player) => player !== asker)!;
  const now = standingOf(asker);
  const undo = { type: 'undo', number: now.number };
  const consent = (number: number, agree: boolean) => ({ type: 'consent', number, agree });

  await asker.send(undo);
  expect(asker.update.view).toEqual(now.view);
  expect(await asker.send(consent(1, true))).toBe('notAsked');
  expect(await party.spectator.send(consent(1, true))).toBe('spectator');
  await asker.send(consent(1, false));
  await asker.send(undo);
  expect(await other.send(consent(1, true))).toBe('stale');
  expect(await other.send(consent(2, true))).toBeUndefined();
  expect([await other.send(consent(2, true)), await asker.send(undo)]).toEqual(['stale', 'stale']);
  expect([asker.update.view, asker.update.question]).toEqual([was.view, was.question]);

  await party.play(() => asker.update.undo === 'pastChance');
  expect(other.log.map(({ event }) => event.type)).toContain('engine.tookBack');
  const again = { type: 'undo', number: asker.update.number };
  await asker.send(again);
  await other.send(consent(3, false));
  expect(await asker.send(again)).toBe('undoPastChance');
  expect(asker.update.undoAsked).toMatchObject({ declined: true });
});

test('either side may resign at any time, and the same links open the one rematch', async () => {
  const { url } = await testServer();
  const party = await Party.start(url, LESSON);
  const [franks, saracens] = party.players as [Client, Client];
  expect(await franks.send({ type: 'rematch' })).toBe('notOver');
  const idle = party.players.find(({ update }) => !update.question)!;
  await idle.send({ type: 'resign' });
  expect(idle.update.result).toEqual({ winner: idle === franks ? 'saracens' : 'franks', reason: 'resigned' });
  await saracens.send({ type: 'rematch' });
  const { rematch } = saracens.last('company')!;
  await franks.send({ type: 'rematch' });
  expect(franks.last('company')!.rematch).toEqual({ id: rematch!.id, by: 'saracens' });
  const next = await Party.at(url, { ...party.battle, id: rematch!.id });
  expect(next.all.map((client) => client.last('welcome')!.side)).toEqual(['franks', 'saracens', null]);
  expect(next.asked.update.result).toBeNull();
});

test('everyone is told who is there, and what is said stays text', async () => {
  const { url } = await testServer({ limits: { chatLines: 2 } });
  const { players, spectator, battle } = await Party.start(url, LESSON);
  const [franks, saracens] = players as [Client, Client];
  expect(franks.last('company')).toMatchObject({ screens: { franks: 1, saracens: 1 }, spectators: 1 });
  saracens.socket.close();
  await franks.until(() => franks.last('company')!.screens.saracens === 0);
  const texts = ['first', "<b>'); DROP TABLE chat; -- {x} 🎲 \ud800", 'a\0b\n\u202ec'];
  for (const text of texts) await franks.send({ type: 'chat', text });
  for (const text of [' ', 'x'.repeat(501), true])
    expect(await franks.send({ type: 'chat', text })).toBe('badInput');
  expect(await spectator.send({ type: 'chat', text: 'Psst' })).toBe('spectator');
  const late = await Client.join(url, battle.id, battle.seats[1]!.token);
  expect(late.last('welcome')!.chat.map(({ text }) => text)).toEqual([texts[1], 'a b c']);
});

test('a player who changes their link shuts out whoever had the old one', async () => {
  const { url } = await testServer();
  const { battle, players } = await Party.start(url, LESSON);
  const [old, token] = [battle.seats[1]!.token, 'a-new-token-of-my-own-choice'];
  const change = (body: object) =>
    fetch(`${url}api/battles/${battle.id}/token`, {
      method: 'PUT',
      headers: { authorization: `Bearer ${old}` },
      body: JSON.stringify(body),
    });
  expect([(await change({ token: 'short' })).status, (await change({ token })).status]).toEqual([400, 204]);
  expect(await players[1]!.closed).toBe(1008);
  expect((await get(url, battle.id, old)).status).toBe(401);
  expect(await (await get(url, `${battle.id}/summary`, token)).json()).toMatchObject({ side: 'saracens' });
});

test('an idle battle leaves memory and comes back unnoticed, and so does one that is crowded out', async () => {
  const { url, hall } = await testServer({ limits: { idleMilliseconds: 200, openBattles: 1 } });
  const party = await Party.start(url, LESSON);
  await party.play(3);
  await vi.waitFor(() => expect(hall.open).toBe(0), { timeout: 20_000 });
  const { id, seats }: Created = party.battle;
  expect(await (await get(url, `${id}/summary`, seats[0]!.token)).json()).toMatchObject({
    waitingFor: party.spectator.update.waitingFor,
  });
  expect(hall.open).toBe(0);
  await party.play(1);
  await Party.start(url, LESSON);
  await party.play(1);
  expect(hall.open).toBeLessThanOrEqual(1);
  expect(standingOf(await Client.join(url, id, seats[0]!.token))).toEqual(standingOf(party.players[0]!));
});

test('a user’s own scenario and house rule are uploaded and played', async () => {
  const { url } = await testServer();
  const lesson = readFileSync('packs/attrition/scenarios/first-blood.yaml', 'utf8');
  const rule = 'extends: attrition\nname: Long day\nsettings: { turns: 9 }\n';
  const party = await Party.start(url, {
    scenario: 'my-set/raid',
    houseRules: ['attrition/bold-captains', 'long.yaml'],
    files: [
      { name: 'My set', id: 'my-set', text: `extends: attrition\n${lesson.replace('first-blood', 'raid')}` },
      { name: 'long.yaml', base64: Buffer.from(rule).toString('base64') },
    ],
  });
  await party.play(2);
  const { id, spectators } = party.battle;
  expect(await (await get(url, `${id}/setup`, spectators.token)).json()).toMatchObject({
    setup: { scenario: 'raid', pack: { settings: { turns: 9 } }, houseRules: [{}, { en: 'Long day' }] },
  });
});
