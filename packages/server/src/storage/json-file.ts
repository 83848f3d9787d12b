import { readFileSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import { errorCode, Fault } from '../core/errors.ts';

/** Reads a small file that only OtterBot writes. Undefined if it is not there. */
export function readJsonFile<Value>(path: string): Value | undefined {
  try {
    return JSON.parse(readFileSync(path, 'utf8'));
  } catch (cause) {
    if (errorCode(cause) === 'ENOENT') return undefined;
    throw new Fault('internal', `${path} cannot be read (${errorCode(cause) ?? 'it is damaged'}).`, {
      cause,
    });
  }
}

export function writeJsonFile(path: string, value: unknown): void {
  writeFileAtomic.sync(path, `${JSON.stringify(value, null, 2)}\n`, { mode: 0o600 });
}
