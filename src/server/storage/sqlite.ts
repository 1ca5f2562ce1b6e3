import Database from 'libsql';

/** All that may be bound. The library aborts the whole process on a boolean or a lone buffer. */
export type Value = string | number | null;

interface Write {
  work: () => unknown;
  resolve: (value: never) => void;
  reject: (error: unknown) => void;
}

function bindable(values: readonly unknown[]): unknown[] {
  for (const value of values) {
    if (value !== null && typeof value !== 'string' && !Number.isFinite(value))
      throw new TypeError(`SQLite is given only text, numbers and null, not this ${typeof value}.`);
  }
  return [...values];
}

/** The one way to the database. */
export class Sqlite {
  private readonly database: Database.Database;
  private readonly statements = new Map<string, Database.Statement>();
  private writes: Write[] = [];
  private closed = false;

  constructor(file: string) {
    this.database = new Database(file);
  }

  script(sql: string): void {
    this.database.exec(sql);
  }

  /** How many rows it changed. */
  run(sql: string, ...values: Value[]): number {
    return this.statement(sql).run(bindable(values)).changes;
  }

  rows<Row>(sql: string, ...values: Value[]): Row[] {
    return this.statement(sql).all(bindable(values)) as Row[];
  }

  /** The first column of the first row. */
  number(sql: string, ...values: Value[]): number {
    return Number(Object.values(this.rows<object>(sql, ...values)[0]!)[0]);
  }

  transaction<Result>(work: () => Result): Result {
    this.script('BEGIN IMMEDIATE');
    try {
      const result = work();
      this.script('COMMIT');
      return result;
    } catch (error) {
      if (this.database.inTransaction) this.script('ROLLBACK');
      throw error;
    }
  }

  /** Resolves once the work is on disk. Writes that come together share one wait for the disk. */
  write<Result>(work: () => Result): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.writes.push({ work, resolve, reject }) === 1) setImmediate(() => this.flush());
    });
  }

  /** Leaves everything in the one file, so that copying it is a whole backup. */
  close(): void {
    this.flush();
    try {
      this.script('PRAGMA wal_checkpoint(TRUNCATE)');
    } finally {
      this.abandon();
    }
  }

  /** Closes it without writing anything. */
  abandon(): void {
    this.closed = true;
    this.statements.clear();
    this.database.close();
  }

  private flush(): void {
    const { writes } = this;
    this.writes = [];
    if (writes.length > 1 && this.commit(writes) === undefined) return;
    // One write's failure must not be another's.
    for (const write of writes) {
      const failure = this.commit([write]);
      if (failure) write.reject(failure.error);
    }
  }

  private commit(writes: readonly Write[]): { error: unknown } | undefined {
    try {
      if (this.closed) throw new Error('The database is closed.');
      const results = this.transaction(() => writes.map(({ work }) => work()));
      for (const [index, { resolve }] of writes.entries()) resolve(results[index] as never);
      return undefined;
    } catch (error) {
      return { error };
    }
  }

  private statement(sql: string): Database.Statement {
    if (this.closed) throw new Error('The database is closed.');
    const statement = this.statements.get(sql) ?? this.database.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}
