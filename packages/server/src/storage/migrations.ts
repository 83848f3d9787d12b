import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { Fault } from '../core/errors.ts';
import { packageFile } from '../core/package-files.ts';

export function readMigrations(database: 'control' | 'agent'): string[] {
  const folder = packageFile(`migrations/${database}`);
  return readdirSync(folder)
    .filter((name) => name.endsWith('.sql'))
    .sort()
    .map((name) => readFileSync(join(folder, name), 'utf8'));
}

/** Brings a database wholly up to date or leaves it wholly as it was. Its `user_version` counts the migrations. */
export function migrate(sqlite: Sqlite.Database, migrations: string[]): void {
  const version = sqlite.pragma('user_version', { simple: true }) as number;
  if (version > migrations.length) {
    throw new Fault(
      'conflict',
      `${sqlite.name} is from a newer OtterBot. Upgrade to open it. Nothing was changed.`,
    );
  }
  if (version === migrations.length) return;
  if (version > 0) {
    const backup = `${sqlite.name}.v${version}.backup`;
    rmSync(backup, { force: true });
    sqlite.prepare('VACUUM INTO ?').run(backup);
  }
  sqlite.pragma('journal_mode = WAL');
  sqlite.transaction(() => {
    for (const migration of migrations.slice(version)) sqlite.exec(migration);
    sqlite.pragma(`user_version = ${migrations.length}`);
  })();
}
