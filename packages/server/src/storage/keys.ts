import { hkdfSync, randomBytes, scrypt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Fault } from '../core/errors.ts';
import type { Home } from './home.ts';
import { readJsonFile, writeJsonFile } from './json-file.ts';
import { describeKeyPlace, fetchKey, generateKey, type KeyPlace } from './key-keeper.ts';

/** `data/key.json`: enough to find and recognise the key, and nothing that gives it away. */
interface KeyRecord {
  id: string;
  place: KeyPlace | 'environment';
  check: string;
}

export interface Keys {
  /** Names this home. Not secret. */
  id: string;
  /** The key as the owner holds it, so that it can be kept out of every output. */
  secret: string;
  /** Where it came from, in words. */
  source: string;
  /** 32 bytes that serve one purpose and no other. */
  derive(purpose: string): Buffer;
}

function stretch(secret: string, salt: string): Promise<Buffer> {
  // 256 random bits cannot be guessed, so only a passphrase pays for scrypt.
  if (/^[0-9a-f]{64}$/i.test(secret)) return Promise.resolve(Buffer.from(secret, 'hex'));
  return new Promise((resolve, reject) => {
    const cost = { N: 2 ** 15, maxmem: 2 ** 26 };
    scrypt(secret.normalize(), salt, 32, cost, (error, key) => (error ? reject(error) : resolve(key)));
  });
}

async function toKeys(id: string, secret: string, source: string): Promise<Keys> {
  const master = await stretch(secret, id);
  return {
    id,
    secret,
    source,
    derive: (purpose) => Buffer.from(hkdfSync('sha256', master, id, purpose, 32)),
  };
}

const checkOf = (keys: Keys) => keys.derive('check').toString('hex');
const recordFile = (home: Home) => join(home.data, 'key.json');

/** The keys of a home, or undefined if it is new. Writes nothing. */
export async function readKeys(home: Home, env: NodeJS.ProcessEnv): Promise<Keys | undefined> {
  const record = readJsonFile<KeyRecord>(recordFile(home));
  if (!record) return undefined;
  const kept = describeKeyPlace(home, record.id, record.place);
  const given = env.OTTERBOT_DB_KEY?.trim();
  const secret = given || (record.place !== 'environment' && (await fetchKey(home, record.id, record.place)));
  if (!secret) {
    throw new Fault(
      'unauthorized',
      `The key to ${home.root} is missing: it was in ${kept}. Put it back, or set OTTERBOT_DB_KEY to it.`,
    );
  }
  const keys = await toKeys(record.id, secret, given ? 'OTTERBOT_DB_KEY' : kept);
  if (checkOf(keys) !== record.check) {
    throw new Fault(
      'unauthorized',
      `Wrong key: the one in ${keys.source} does not open ${home.root}. Nothing was changed.`,
    );
  }
  return keys;
}

/** Gives a new home its key. The caller holds the home's lock. */
export async function createKeys(home: Home, env: NodeJS.ProcessEnv): Promise<Keys> {
  if (existsSync(home.controlDb)) {
    throw new Fault('internal', `${recordFile(home)} is missing, and the data cannot be opened without it.`);
  }
  const id = randomBytes(16).toString('hex');
  const given = env.OTTERBOT_DB_KEY?.trim();
  const { key, place } = given ? { key: given, place: 'environment' as const } : await generateKey(home, id);
  const keys = await toKeys(id, key, describeKeyPlace(home, id, place));
  writeJsonFile(recordFile(home), { id, place, check: checkOf(keys) } satisfies KeyRecord);
  return keys;
}
