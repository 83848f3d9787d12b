import { createHmac } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Home } from './home.ts';
import { readJsonFile, writeJsonFile } from './json-file.ts';
import type { Keys } from './keys.ts';

/** `data/server.json`: where the server that holds the lock can be reached. */
export interface ServerRecord {
  pid: number;
  url: string;
  nonce: string;
  /** It serves one `otterbot run`, and ends with it. */
  temporary: boolean;
}

const recordFile = (home: Home) => join(home.data, 'server.json');

export const readServerRecord = (home: Home) => readJsonFile<ServerRecord>(recordFile(home));
export const writeServerRecord = (home: Home, record: ServerRecord) =>
  writeJsonFile(recordFile(home), record);
export const removeServerRecord = (home: Home) => rmSync(recordFile(home), { force: true });

/** The CLI's credential. Whoever has the key can work it out, so it is stored nowhere, and it dies with the server. */
export function localToken(keys: Keys, nonce: string): string {
  return createHmac('sha256', keys.derive('local token')).update(nonce).digest('base64url');
}
