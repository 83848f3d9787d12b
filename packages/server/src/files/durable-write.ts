import * as fs from 'node:fs';
import { promisify } from 'node:util';
import { hashOf, newId } from '../core/ids.ts';
import { flush, type PinnedFolder } from './pinned-folder.ts';

const { O_WRONLY, O_CREAT, O_EXCL } = fs.constants;
const writeAll = promisify(fs.writeFile);

type Access = Pick<fs.Stats, 'mode'> & Partial<Pick<fs.Stats, 'uid' | 'gid'>>;

/** Creates a file, with the mode and owner of `like`. Fails with EEXIST if the name is taken. */
async function createFile(parent: PinnedFolder, name: string, bytes: Uint8Array, like?: Access) {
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

function copyAccess(fd: number, { uid = -1, gid = -1, mode }: Access): void {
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
export async function replaceFile(
  parent: PinnedFolder,
  name: string,
  bytes: Uint8Array,
  old?: fs.Stats,
  isExecutable?: boolean,
) {
  const draft = clearDraft(parent, name, 'write');
  await createFile(parent, draft, bytes, old);
  return swapIn(parent, draft, name, old, isExecutable);
}

/** Puts a whole file under a name in one step. Returns false, with nothing done, if the name is taken. */
export async function addFile(parent: PinnedFolder, name: string, bytes: Uint8Array) {
  if (!isStill(parent, name)) return false;
  // Not the usual name, since several may be trying for this one at once.
  const draft = `.${newId('otterbot')}.tmp`;
  await createFile(parent, draft, bytes);
  return swapIn(parent, draft, name);
}

/** As `replaceFile`, with a mode. */
export async function restoreFile(
  parent: PinnedFolder,
  name: string,
  { bytes, mode }: { bytes: Uint8Array; mode: number },
  old?: fs.Stats,
) {
  const draft = clearDraft(parent, name, 'undo');
  await createFile(parent, draft, bytes, { uid: old?.uid, gid: old?.gid, mode });
  return swapIn(parent, draft, name, old);
}

/** The draft of a write or an undo always has the same name, so that one which a crash left can be found. Gives that name. */
export function clearDraft(parent: PinnedFolder, name: string, writer: 'write' | 'undo'): string {
  const draft = `.otterbot_${hashOf([name, writer]).slice(0, 16)}.tmp`;
  fs.rmSync(parent.at(draft), { force: true });
  return draft;
}

async function swapIn(
  parent: PinnedFolder,
  draft: string,
  name: string,
  old?: fs.Stats,
  isExecutable?: boolean,
) {
  try {
    if (isExecutable !== undefined) setExecutable(parent, draft, isExecutable);
    if (!isStill(parent, name, old)) return false;
    fs.renameSync(parent.at(draft), parent.at(name));
  } finally {
    fs.rmSync(parent.at(draft), { force: true });
  }
  await parent.flush();
  return true;
}

/** Returns false, with nothing done, if the file has changed since it was read as `old`. */
export async function removeFile(parent: PinnedFolder, name: string, old?: fs.Stats) {
  if (!isStill(parent, name, old)) return false;
  fs.unlinkSync(parent.at(name));
  await parent.flush();
  return true;
}

/** Whoever may read it may run it. */
function setExecutable(parent: PinnedFolder, name: string, isExecutable: boolean): void {
  const fd = parent.open(name, O_WRONLY);
  try {
    const mode = fs.fstatSync(fd).mode & 0o777;
    if (isExecutable === ((mode & 0o100) !== 0)) return;
    fs.fchmodSync(fd, isExecutable ? mode | ((mode & 0o444) >> 2) : mode & 0o666);
  } finally {
    fs.closeSync(fd);
  }
}

const isStill = (parent: PinnedFolder, name: string, old?: fs.Stats) =>
  versionOf(fs.lstatSync(parent.at(name), { throwIfNoEntry: false })) === versionOf(old);
export const versionOf = (stats?: fs.Stats) => stats && `${stats.ino}:${stats.size}:${stats.ctimeMs}`;
