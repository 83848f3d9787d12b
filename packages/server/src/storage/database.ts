import { type BetterSQLite3Database, drizzle } from 'drizzle-orm/better-sqlite3';
import { migrate } from './migrations.ts';
import { type Connection, openEncrypted, versionOf } from './sqlite.ts';

export type Orm = BetterSQLite3Database;

/**
 * A write with `RETURNING` commits after its last row. The library's `get` stops at the first, and drops the error
 * of that commit, so on a full disk it would give a row that was never stored. Its `all` does throw.
 */
function reportFailedCommits(sqlite: Connection): void {
  const prepare = sqlite.prepare.bind(sqlite);
  sqlite.prepare = ((source: string) => {
    const statement = prepare(source);
    if (statement.reader && !statement.readonly) statement.get = (...values) => statement.all(...values)[0];
    return statement;
  }) as Connection['prepare'];
}

/** One encrypted SQLite file. A commit is on the disk before it returns, unless it is made `lazily`. */
export class Database {
  readonly sqlite: Connection;
  readonly orm: Orm;
  readonly #inTransaction: (work: () => unknown) => unknown;
  readonly #prepared = new Map<unknown, unknown>();
  #whenCommitted: (() => void)[] = [];

  /** `pageBytes` counts only for a new file. */
  constructor(path: string, key: Buffer, migrations: string[], { pageBytes = 4096 } = {}) {
    this.sqlite = openEncrypted(path, key, {}, (sqlite) => {
      if (versionOf(sqlite) === 0) sqlite.pragma(`page_size = ${pageBytes}`);
      migrate(sqlite, migrations);
    });
    reportFailedCommits(this.sqlite);
    this.orm = drizzle(this.sqlite, { casing: 'snake_case' });
    this.#inTransaction = this.sqlite.transaction((work: () => unknown) => work());
  }

  /** The statements that `build` makes, compiled once for this connection. For queries on a hot path. */
  prepared<Statements>(build: (orm: Orm) => Statements): Statements {
    if (!this.#prepared.has(build)) this.#prepared.set(build, build(this.orm));
    return this.#prepared.get(build) as Statements;
  }

  /** `work` must not be async. Inside another transaction it simply becomes part of that. */
  transaction<Result>(work: () => Result): Result {
    if (this.sqlite.inTransaction) return work();
    const callbacks: (() => void)[] = [];
    this.#whenCommitted = callbacks;
    const result = this.#inTransaction(work) as Result;
    for (const callback of callbacks) callback();
    return result;
  }

  /**
   * A transaction that does not wait for the disk. It survives the death of the process; a power cut
   * can undo it until the next ordinary commit. Only for bookkeeping that recovery does again.
   */
  lazily<Result>(work: () => Result): Result {
    if (this.sqlite.inTransaction) return work();
    // Restored by the first callback, since the others may commit too.
    const restore = () => this.sqlite.exec('PRAGMA synchronous = FULL');
    this.sqlite.exec('PRAGMA synchronous = NORMAL');
    try {
      return this.transaction(() => {
        this.afterCommit(restore);
        return work();
      });
    } catch (error) {
      restore();
      throw error;
    }
  }

  /** Runs at once outside a transaction, and never if the transaction fails. */
  readonly afterCommit = (callback: () => void): void => {
    if (this.sqlite.inTransaction) this.#whenCommitted.push(callback);
    else callback();
  };

  close(): void {
    this.sqlite.close();
  }
}
