import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { errorCode } from '../core/errors.ts';
import type { Home } from './home.ts';

export interface HomeLock {
  release(): void;
}

/**
 * Takes the home for this process, or gives undefined if another has it. The lock is SQLite's on an
 * empty file: the OS drops it when its holder dies, so it is never stale.
 */
export function tryLockHome(home: Home, waitMs = 0): HomeLock | undefined {
  mkdirSync(home.profiles, { recursive: true, mode: 0o700 });
  const file = new Sqlite(join(home.data, 'lock'), { timeout: waitMs });
  try {
    file.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return { release: () => void file.close() };
  } catch (error) {
    file.close();
    if (errorCode(error) === 'SQLITE_BUSY') return undefined;
    throw error;
  }
}
