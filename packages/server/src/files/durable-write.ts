import * as fs from 'node:fs';
import { promisify } from 'node:util';
import { newId } from '../core/ids.ts';
import { flush, type PinnedFolder } from './pinned-folder.ts';

const { O_WRONLY, O_CREAT, O_EXCL } = fs.constants;
const writeAll = promisify(fs.writeFile);

/** Creates a file, with the mode and owner of `like`. Fails with EEXIST if the name is taken. */
export async function createFile(parent: PinnedFolder, name: string, bytes: Uint8Array, like?: fs.Stats) {
  const fd = parent.open(name, O_WRONLY | O_CREAT | O_EXCL, like ? 0o600 : 0o666);
  try {
    await writeAll(fd, bytes);
    if (like) copyAccess(fd, like);
    await flush(fd);
  } catch (error) {
    fs.rmSync(parent.at(name), { force: true });
    throw error;
  } finally {
    fs.closeSync(fd);
  }
}

function copyAccess(fd: number, { uid, gid, mode }: fs.Stats): void {
  try {
    fs.fchownSync(fd, process.getuid?.() === 0 ? uid : -1, gid);
  } catch {
    // This user is not in the file's group, or the disk has no owners.
  }
  // Set-user-ID and set-group-ID are dropped, as the system does when a file is written in place.
  if ((fs.fstatSync(fd).mode & 0o777) !== (mode & 0o777)) fs.fchmodSync(fd, mode & 0o777);
}

/**
 * Puts new content under a name in one step, so that a reader or a crash finds all of the old or all
 * of the new. `old` is the file as it was read; returns false, with nothing done, if it has changed since.
 */
export async function replaceFile(parent: PinnedFolder, name: string, bytes: Uint8Array, old?: fs.Stats) {
  const draft = `${newId('.otterbot')}.tmp`;
  await createFile(parent, draft, bytes, old);
  try {
    if (versionOf(fs.lstatSync(parent.at(name), { throwIfNoEntry: false })) !== versionOf(old)) return false;
    fs.renameSync(parent.at(draft), parent.at(name));
  } finally {
    fs.rmSync(parent.at(draft), { force: true });
  }
  await parent.flush();
  return true;
}

export const versionOf = (stats?: fs.Stats) => stats && `${stats.ino}:${stats.size}:${stats.ctimeMs}`;
