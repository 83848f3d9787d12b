import { statSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import { Fault } from '../core/errors.ts';
import { expandTilde } from '../storage/home.ts';

export function absoluteFolder(folder: string): string {
  const path = expandTilde(folder);
  if (!isAbsolute(path) || path.includes('\0')) {
    throw new Fault('invalid', `folder: use an absolute path, or one that starts with ~/, not "${folder}"`);
  }
  return resolve(path);
}

/** A mistyped folder is refused, not created. */
export function existingFolder(folder: string): string {
  const path = absoluteFolder(folder);
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Fault('invalid', `There is no folder ${path}.`);
  }
  return path;
}
