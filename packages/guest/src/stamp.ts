import { lstatSync, type Stats } from 'node:fs';

/** Changes whenever an entry does. It starts with the entry's kind. */
export type Stamp = string;
export type Kind = 'file' | 'folder' | 'link';

/** Undefined for what is missing, and for pipes, sockets and devices. */
export function stampOf(stats: Stats | undefined): Stamp | undefined {
  if (stats?.isDirectory()) return 'folder';
  const kind = stats?.isFile() ? 'file' : stats?.isSymbolicLink() && 'link';
  return kind ? `${kind} ${stats?.size} ${stats?.ino} ${stats?.mtimeMs} ${stats?.ctimeMs}` : undefined;
}

export function statsAt(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    // A file lies where a folder of the path should, or the folder is closed to us.
    return undefined;
  }
}

/** Not merely out of sight, as in a folder that is closed to us. */
export function isGone(path: string): boolean {
  try {
    return stampOf(lstatSync(path)) === undefined;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'EACCES';
  }
}

export const stampAt = (path: string) => stampOf(statsAt(path));
export const kindOf = (stamp: Stamp | undefined) => stamp?.split(' ', 1)[0] as Kind | undefined;
export const sizeOf = (stamp: Stamp | undefined) => Number(stamp?.split(' ', 2)[1]) || 0;
export const isInGit = (path: string) => /(^|\/)\.git(\/|$)/i.test(path);
