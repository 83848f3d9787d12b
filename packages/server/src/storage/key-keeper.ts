import { randomBytes } from 'node:crypto';
import { mkdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { Fault } from '../core/errors.ts';
import type { Home } from './home.ts';

export type KeyPlace = 'keychain' | 'file';

async function keychainEntry(keyId: string) {
  const { AsyncEntry } = await import('@napi-rs/keyring');
  // Left to choose on Linux, the library may use the kernel's keyring, which a reboot empties.
  return new AsyncEntry('OtterBot', keyId, { linux: { store: 'secret-service' } });
}

const keyFile = (home: Home, keyId: string) => join(home.keyFolder, `${keyId}.key`);

/** Makes a key for a new home, and keeps it in the OS keychain or, failing that, in a file. */
export async function generateKey(home: Home, keyId: string): Promise<{ key: string; place: KeyPlace }> {
  const key = randomBytes(32).toString('hex');
  try {
    await (await keychainEntry(keyId)).setPassword(key);
    return { key, place: 'keychain' };
  } catch {
    if (home.keyFolder.startsWith(home.root + sep)) {
      throw new Fault(
        'invalid',
        `The key would lie inside ${home.root}. Set OTTERBOT_DB_KEY, or choose another OTTERBOT_HOME.`,
      );
    }
    mkdirSync(home.keyFolder, { recursive: true, mode: 0o700 });
    writeFileAtomic.sync(keyFile(home, keyId), `${key}\n`, { mode: 0o600 });
    return { key, place: 'file' };
  }
}

export async function fetchKey(home: Home, keyId: string, place: KeyPlace): Promise<string | undefined> {
  try {
    if (place === 'file') return readFileSync(keyFile(home, keyId), 'utf8').trim();
    return (await (await keychainEntry(keyId)).getPassword()) ?? undefined;
  } catch {
    return undefined;
  }
}

export function describeKeyPlace(home: Home, keyId: string, place: KeyPlace | 'environment'): string {
  if (place === 'environment') return 'OTTERBOT_DB_KEY';
  return place === 'file' ? keyFile(home, keyId) : `the system keychain (OtterBot, ${keyId})`;
}
