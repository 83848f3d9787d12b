import type { Home } from './home.ts';
import { type HomeLock, tryLockHome } from './home-lock.ts';
import { createKeys, type Keys, readKeys } from './keys.ts';
import { removeServerRecord } from './server-record.ts';

export interface HomeClaim {
  home: Home;
  lock: HomeLock;
  /** A promise, so that a passphrase is stretched while the server's code loads. */
  keys: Promise<Keys>;
}

/** Takes a home in order to serve it. Undefined if another process has it. */
export function claimHome(home: Home, env: NodeJS.ProcessEnv): HomeClaim | undefined {
  // Long enough to outlast a CLI that is only checking whether the lock is free.
  const lock = tryLockHome(home, 200);
  if (!lock) return undefined;
  removeServerRecord(home);
  const keys = readKeys(home, env).then((existing) => existing ?? createKeys(home, env));
  keys.catch(() => lock.release());
  return { home, lock, keys };
}
