import { mkdirSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../../text/problem.ts';
import { textsFrom } from '../../text/words.ts';
import { causeOf } from '../rebuff.ts';
import { Sqlite } from './sqlite.ts';

/** "Sand", in the file's header. */
const APPLICATION = 0x53616e64;

/**
 * Each brings the schema from the version that is its index to the next. Add to the end; never edit one
 * that has been released. Whatever users wrote is stored as JSON, which has no character that SQLite minds.
 */
export const MIGRATIONS: readonly string[] = [
  `CREATE TABLE setups (hash TEXT PRIMARY KEY, setup TEXT NOT NULL) STRICT;
   CREATE TABLE battles (
     id TEXT PRIMARY KEY,
     setup TEXT NOT NULL REFERENCES setups,
     revision INTEGER NOT NULL,
     bytes INTEGER NOT NULL,
     moved_at INTEGER NOT NULL,
     rematch TEXT,
     standing TEXT NOT NULL,
     head TEXT NOT NULL
   ) STRICT;
   CREATE INDEX battles_by_setup ON battles (setup);
   CREATE TABLE changes (
     battle TEXT NOT NULL REFERENCES battles ON DELETE CASCADE,
     revision INTEGER NOT NULL,
     change TEXT NOT NULL,
     PRIMARY KEY (battle, revision)
   ) STRICT;
   CREATE TABLE links (
     battle TEXT NOT NULL REFERENCES battles ON DELETE CASCADE,
     token_hash TEXT NOT NULL,
     side TEXT,
     name TEXT,
     PRIMARY KEY (battle, token_hash)
   ) STRICT;
   CREATE TABLE chat (
     number INTEGER PRIMARY KEY,
     battle TEXT NOT NULL REFERENCES battles ON DELETE CASCADE,
     key TEXT NOT NULL,
     line TEXT NOT NULL,
     UNIQUE (battle, key)
   ) STRICT;`,
];

const trouble = textsFrom({
  foreign: {
    en: 'This is not a Sandtable database, and it was left alone. Pick another folder with --data.',
    fr: 'Ce n’est pas une base de données Sandtable, et elle n’a pas été touchée. Choisissez un autre dossier avec --data.',
  },
  later: {
    en: 'A later release wrote this database (version {found}; this one knows {known}). Upgrade Sandtable, or restore a backup.',
    fr: 'Cette base vient d’une version plus récente (schéma {found} ; celle-ci connaît le {known}). Mettez Sandtable à jour, ou restaurez une sauvegarde.',
  },
  unusable: {
    en: 'The database cannot be used ({cause}). Restore a backup, or pick another folder with --data.',
    fr: 'La base de données est inutilisable ({cause}). Restaurez une sauvegarde, ou choisissez un autre dossier avec --data.',
  },
});

function migrate(sqlite: Sqlite, file: string, migrations: readonly string[]): void {
  const [found, known] = [sqlite.number('PRAGMA user_version'), migrations.length];
  const empty = sqlite.number('SELECT count(*) FROM sqlite_schema') === 0;
  if (!empty && sqlite.number('PRAGMA application_id') !== APPLICATION)
    throw InputError.of(trouble('foreign'), { file });
  if (found > known) throw InputError.of(trouble('later', { found, known }), { file });
  sqlite.script('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON');
  if (found === known) return;
  if (!empty) {
    const backup = `${file}.version-${found}`;
    rmSync(backup, { force: true });
    sqlite.run('VACUUM INTO ?', backup);
  }
  sqlite.transaction(() => {
    for (const migration of migrations.slice(found)) sqlite.script(migration);
    sqlite.script(`PRAGMA application_id = ${APPLICATION}; PRAGMA user_version = ${known}`);
  });
}

/** Opens or creates a database. An older one is copied, then brought up to date whole or not at all. */
export function openDatabase(file: string, migrations = MIGRATIONS): Sqlite {
  let sqlite: Sqlite | undefined;
  try {
    // It holds every hand of every battle.
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    sqlite = new Sqlite(file);
    sqlite.script('PRAGMA busy_timeout = 1000');
    migrate(sqlite, file, migrations);
    return sqlite;
  } catch (error) {
    sqlite?.abandon();
    throw error instanceof InputError
      ? error
      : InputError.of(trouble('unusable', { cause: causeOf(error) }), { file });
  }
}
