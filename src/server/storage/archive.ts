import { existsSync } from 'node:fs';
import type { ChatLine, Rematch, Standing } from '../../match/online.ts';
import type { ServerLimits } from '../limits.ts';
import { causeOf, Rebuff, type Log } from '../rebuff.ts';
import type { Entry, Journal } from '../rules/journal.ts';
import { BATTLE_ID, hashOf, TOKEN } from '../tokens.ts';
import { openDatabase } from './schema.ts';
import type { Sqlite } from './sqlite.ts';

/** What is known of a battle without reading its journal. */
export interface Listing {
  /** How many entries have been written. */
  revision: number;
  bytes: number;
  movedAt: number;
  standing: Standing;
  rematch: Rematch | null;
}

export interface Founding extends Entry {
  id: string;
  setup: string;
}

/** Every battle on disk. A write resolves once it would survive a power cut. */
export class Archive {
  private readonly file: string;
  private readonly limits: ServerLimits;
  private readonly log: Log;
  private opened: Sqlite | undefined;

  /** A missing file is made with the first battle, so that a server used only for solo play leaves nothing. */
  constructor(file: string, limits: ServerLimits, log: Log) {
    this.file = file;
    this.limits = limits;
    this.log = log;
    if (existsSync(file)) this.open();
  }

  open(): Sqlite {
    return (this.opened ??= openDatabase(this.file));
  }

  close(): void {
    this.opened?.close();
  }

  /** The side that a token plays, or `null` for the spectators'. A missing battle is told like a wrong token. */
  sideOf(id: string, token: string): string | null {
    const sql = 'SELECT side FROM links WHERE battle = ? AND token_hash = ?';
    const plausible = BATTLE_ID.test(id) && TOKEN.test(token);
    const link = plausible && this.opened?.rows<{ side: string | null }>(sql, id, hashOf(token))[0];
    if (!link) throw new Rebuff('wrongToken');
    return link.side;
  }

  listing(id: string): Listing {
    type Row = Omit<Listing, 'standing' | 'rematch'> & { standing: string; rematch: string | null };
    const sql = 'SELECT revision, bytes, moved_at AS movedAt, standing, rematch FROM battles WHERE id = ?';
    const [row] = this.open().rows<Row>(sql, id);
    if (!row) throw new Rebuff('wrongToken');
    const rematch = JSON.parse(row.rematch ?? 'null') as Rematch | null;
    return { ...row, standing: JSON.parse(row.standing) as Standing, rematch };
  }

  journal(id: string): Journal {
    const sqlite = this.open();
    const [row] = sqlite.rows<Omit<Journal, 'changes'>>(
      'SELECT setups.setup, head FROM battles JOIN setups ON hash = battles.setup WHERE id = ?',
      id,
    );
    const changes = sqlite.rows<{ change: string }>(
      'SELECT change FROM changes WHERE battle = ? ORDER BY revision',
      id,
    );
    return { ...row!, changes: changes.map(({ change }) => change) };
  }

  names(id: string): Record<string, string> {
    const sql = 'SELECT side, name FROM links WHERE battle = ? AND name IS NOT NULL';
    const rows = this.open().rows<{ side: string; name: string }>(sql, id);
    return Object.fromEntries(rows.map(({ side, name }) => [side, JSON.parse(name) as string]));
  }

  chat(id: string): ChatLine[] {
    const rows = this.open().rows<{ line: string }>(
      'SELECT line FROM chat WHERE battle = ? ORDER BY number',
      id,
    );
    return rows.map(({ line }) => JSON.parse(line) as ChatLine);
  }

  found(battle: Founding, links: readonly { side: string | null; token: string }[]): Promise<void> {
    return this.write((sqlite) => {
      this.insert(sqlite, battle);
      for (const { side, token } of links)
        sqlite.run(
          'INSERT INTO links (battle, token_hash, side) VALUES (?, ?, ?)',
          battle.id,
          hashOf(token),
          side,
        );
    });
  }

  /** The same links open the rematch, so that nobody has to be invited again. */
  foundRematch(battle: Founding, after: string, by: string): Promise<void> {
    return this.write((sqlite) => {
      sqlite.run(
        'UPDATE battles SET rematch = ?, moved_at = ? WHERE id = ?',
        JSON.stringify({ id: battle.id, by }),
        Date.now(),
        after,
      );
      this.insert(sqlite, battle);
      sqlite.run(
        'INSERT INTO links SELECT ?, token_hash, side, name FROM links WHERE battle = ?',
        battle.id,
        after,
      );
    });
  }

  /** It writes only over the revision that the entry follows, so that not even a second server can fork a battle. */
  append(id: string, revision: number, { head, change, standing }: Entry): Promise<void> {
    return this.write((sqlite) => {
      const changed = sqlite.run(
        `UPDATE battles SET revision = revision + 1, bytes = bytes + ?, moved_at = ?, standing = ?, head = ?
         WHERE id = ? AND revision = ?`,
        change?.length ?? 0,
        Date.now(),
        JSON.stringify(standing),
        head,
        id,
        revision,
      );
      if (changed === 0) throw new Error(`Another program has changed battle ${id}.`);
      if (change !== null) sqlite.run('INSERT INTO changes VALUES (?, ?, ?)', id, revision + 1, change);
    });
  }

  rename(id: string, side: string, name: string): Promise<unknown> {
    const stored = name === '' ? null : JSON.stringify(name);
    return this.write((sqlite) =>
      sqlite.run('UPDATE links SET name = ? WHERE battle = ? AND side = ?', stored, id, side),
    );
  }

  relink(id: string, side: string, token: string): Promise<unknown> {
    const sql = 'UPDATE links SET token_hash = ? WHERE battle = ? AND side = ?';
    return this.write((sqlite) => sqlite.run(sql, hashOf(token), id, side));
  }

  /** False if a line with that key has been said already. */
  say(id: string, key: string, line: ChatLine): Promise<boolean> {
    return this.write((sqlite) => {
      const sql = 'INSERT OR IGNORE INTO chat (battle, key, line) VALUES (?, ?, ?)';
      const added = sqlite.run(sql, id, JSON.stringify([line.side, key]), JSON.stringify(line));
      sqlite.run(
        'DELETE FROM chat WHERE number IN (SELECT number FROM chat WHERE battle = ? ORDER BY number DESC LIMIT -1 OFFSET ?)',
        id,
        this.limits.chatLines,
      );
      return added > 0;
    });
  }

  private insert(sqlite: Sqlite, { id, setup, head, change, standing }: Founding): void {
    if (this.isFull(sqlite)) this.makeRoom(sqlite);
    if (this.isFull(sqlite)) throw new Rebuff('full');
    const hash = hashOf(setup);
    sqlite.run('INSERT OR IGNORE INTO setups VALUES (?, ?)', hash, setup);
    sqlite.run(
      'INSERT INTO battles (id, setup, revision, bytes, moved_at, standing, head) VALUES (?, ?, 1, ?, ?, ?, ?)',
      id,
      hash,
      setup.length + (change?.length ?? 0),
      Date.now(),
      JSON.stringify(standing),
      head,
    );
    sqlite.run('INSERT INTO changes VALUES (?, 1, ?)', id, change);
  }

  private isFull(sqlite: Sqlite): boolean {
    const pages = sqlite.number('PRAGMA page_count') - sqlite.number('PRAGMA freelist_count');
    return (
      sqlite.number('SELECT count(*) FROM battles') >= this.limits.battles ||
      pages * sqlite.number('PRAGMA page_size') >= this.limits.databaseBytes
    );
  }

  private makeRoom(sqlite: Sqlite): void {
    const { unopenedMilliseconds, abandonedMilliseconds } = this.limits;
    const sql = 'DELETE FROM battles WHERE moved_at < ? OR (revision = 1 AND moved_at < ?)';
    sqlite.run(sql, Date.now() - abandonedMilliseconds, Date.now() - unopenedMilliseconds);
    sqlite.run('DELETE FROM setups WHERE hash NOT IN (SELECT setup FROM battles)');
  }

  private async write<Result>(work: (sqlite: Sqlite) => Result): Promise<Result> {
    try {
      const sqlite = this.open();
      return await sqlite.write(() => work(sqlite));
    } catch (error) {
      if (error instanceof Rebuff) throw error;
      this.log(`Nothing could be written: ${causeOf(error)}`);
      throw new Rebuff('notStored');
    }
  }
}
