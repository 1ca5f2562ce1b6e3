import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import type { Created, Opening } from '../../match/online.ts';
import { get, Party } from '../testing/client.ts';
import { newFolder, testServer } from '../testing/hall.ts';
import { MIGRATIONS, openDatabase } from './schema.ts';
import { Sqlite } from './sqlite.ts';

interface Kept extends Created {
  /** What its first seat had last been sent. */
  left: { turn: number; number: number; entries: number; over: boolean };
}

const fixture = (name: string) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));

/** A copy of the database that the first release wrote. The fixture itself is never changed. */
function firstRelease(name = 'schema-1'): { folder: string; file: string } {
  const folder = newFolder();
  const file = join(folder, 'battles.db');
  copyFileSync(fixture(`${name}.db`), file);
  return { folder, file };
}

function keptIn(name: string): Kept[] {
  return JSON.parse(readFileSync(fixture(`${name}.json`), 'utf8')) as Kept[];
}

/** Everyone comes back by their old links, and finds the battle where they left it. */
async function resume(url: string, { left, ...battle }: Kept): Promise<Party> {
  const party = await Party.at(url, battle);
  const player = party.players[0]!;
  expect([player.update.turn, player.update.result !== null]).toEqual([left.turn, left.over]);
  // Rules that have changed since add a line to the log, and a number to the question.
  expect([player.update.number - left.number, player.log.length - left.entries]).toBeOneOf([
    [0, 0],
    [1, expect.any(Number)],
  ]);
  return party;
}

test('the first release’s battles open by their old links, play on, end and download', async () => {
  const { url } = await testServer(firstRelease());
  const battles = keptIn('schema-1');
  expect(battles.map(({ left }) => left.over)).toEqual([false, false, true]);
  for (const battle of battles) {
    const party = await resume(url, battle);
    const player = party.players[0]!;
    expect(player.last('welcome')!.chat).toMatchObject([{ text: 'Bonne chance !' }]);
    expect(player.last('company')!.names[battle.seats[0]!.side]).toBe('Rouge');
    await party.play();
    expect([player.update.fault, player.update.result]).toEqual([null, expect.anything()]);
    expect((await get(url, `${battle.id}/save`, battle.spectators.token)).ok).toBe(true);
  }
});

test('a stored battle of each of eight systems is resumed by its tokens, and takes answers', async () => {
  const { url } = await testServer(firstRelease('every-system-1'));
  const systems = new Set<string>();
  for (const battle of keptIn('every-system-1')) {
    const party = await resume(url, battle);
    const player = party.players[0]!;
    const before = player.log.length;
    await party.play(4);
    expect(player.update.fault).toBeNull();
    expect(player.log.length).toBeGreaterThan(before);
    const opening = await get(url, `${battle.id}/setup`, battle.seats[0]!.token);
    systems.add(((await opening.json()) as Opening).system);
  }
  expect(systems.size).toBe(8);
});

test('a migration keeps every battle and a copy of the old file, and one that fails changes nothing', () => {
  const { file } = firstRelease();
  openDatabase(file).close();
  const version = MIGRATIONS.length;
  const next = "ALTER TABLE battles ADD COLUMN title TEXT DEFAULT 'none'";
  expect(() => openDatabase(file, [...MIGRATIONS, next, 'DROP TABLE missing'])).toThrow('no such table');

  const migrated = openDatabase(file, [...MIGRATIONS, next]);
  expect(migrated.number("SELECT count(*) FROM battles WHERE title = 'none'")).toBe(3);
  expect(migrated.number('PRAGMA user_version')).toBe(version + 1);
  migrated.close();
  expect(() => openDatabase(file)).toThrow(`A later release wrote this database (version ${version + 1}`);

  const copy = openDatabase(`${file}.version-${version}`);
  expect(copy.number('SELECT count(*) FROM battles')).toBe(3);
  copy.close();
});

test('a file that is not ours is named and left as it was', () => {
  const [text, foreign] = ['notes.db', 'other.db'].map((name) => join(newFolder(), name)) as [string, string];
  writeFileSync(text, 'Not a database, though long enough to be taken for one.'.repeat(20));
  const other = new Sqlite(foreign);
  other.script('CREATE TABLE recipes (name TEXT)');
  other.close();
  for (const [file, told] of [
    [text, 'cannot be used'],
    [foreign, 'not a Sandtable database'],
  ] as const) {
    const before = readFileSync(file);
    expect(() => openDatabase(file)).toThrow(new RegExp(`\\.db: .*${told}`));
    expect(readFileSync(file).equals(before)).toBe(true);
  }
});

test('a server that hosts nothing writes nothing', async () => {
  const folder = join(newFolder(), 'data');
  const { url } = await testServer({ folder });
  expect((await get(url, '0'.repeat(16), '0'.repeat(32))).status).toBe(401);
  expect(existsSync(folder)).toBe(false);
});

test('values that would abort the process are refused, and one failed write spoils no other', async () => {
  const sqlite = openDatabase(join(newFolder(), 'battles.db'));
  expect(sqlite.number('PRAGMA synchronous')).toBe(2);
  for (const value of [true, Buffer.from('x'), undefined, NaN, {}])
    expect(() => sqlite.rows('SELECT ?', value as never)).toThrow(TypeError);
  expect(sqlite.rows('SELECT ? AS lone', null)).toEqual([{ lone: null }]);
  const writes = ['a', 'a', 'b'].map((hash) =>
    sqlite.write(() => sqlite.run("INSERT INTO setups VALUES (?, '')", hash)),
  );
  expect((await Promise.allSettled(writes)).map(({ status }) => status)).toEqual([
    'fulfilled',
    'rejected',
    'fulfilled',
  ]);
  expect(sqlite.number('SELECT count(*) FROM setups')).toBe(2);
  sqlite.close();
});
