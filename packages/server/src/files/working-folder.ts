import * as fs from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { promisify } from 'node:util';
import { errorCode, Fault } from '../core/errors.ts';
import { fileFault, refuseOver } from './file-faults.ts';
import { isWithin, realPath } from './paths.ts';
import { PinnedFolder } from './pinned-folder.ts';
import { isInInstall, type Protections, secretTest } from './protected-places.ts';

const MAX_PATH_CHARS = 4096;

/** A path that a bot may reach. The file need not exist. */
export interface Place {
  /** Absolute, with every link followed. */
  real: string;
  /** `real`, from the working folder. */
  path: string;
  /** Absolute, as it was asked for. */
  asked: string;
}

export interface OpenFile {
  fd: number;
  stats: fs.Stats;
}

/**
 * The one way from a path to a file. `locate` decides whether a path is allowed, and the other methods
 * open that very place or fail. It notes only once where the protected places lie, so make one for each use.
 * Its calls are synchronous: each takes microseconds, less than a trip to the thread pool would.
 */
export class WorkingFolder {
  readonly root: string;
  readonly protections: Protections;
  readonly isSecret: (path: string) => boolean;

  constructor(folder: string, protections: Protections) {
    try {
      this.root = fs.realpathSync.native(folder);
    } catch (error) {
      throw fileFault(error, `The working folder ${folder}`);
    }
    this.protections = protections;
    let test: WorkingFolder['isSecret'] | undefined;
    this.isSecret = (path) => {
      test ??= secretTest(protections);
      return test(path);
    };
  }

  locate(path: string): Place {
    if (path.includes('\0') || path.length > MAX_PATH_CHARS) {
      throw new Fault('invalid', `A path has at most ${MAX_PATH_CHARS} characters, and no NUL.`);
    }
    const asked = resolve(
      this.root,
      path.toWellFormed().replace(/^~(?=\/|$)/, () => this.protections.home),
    );
    const real = realPath(asked);
    if (!isWithin(this.root, real))
      throw new Fault(
        'forbidden',
        `${path} is outside the working folder. Paths start from that folder, which is ".".`,
      );
    if (this.isSecret(real) || this.isSecret(asked)) {
      throw new Fault('forbidden', `${path} is in a protected place, which no bot may reach.`);
    }
    return { real, path: relative(this.root, real) || '.', asked };
  }

  locateForWriting(path: string): Place {
    const place = this.locate(path);
    if (place.path === '.' || path.endsWith('/'))
      throw new Fault('invalid', `${path} names a folder, not a file.`);
    if (isInInstall(place.real, this.root, this.protections)) {
      throw new Fault('forbidden', `${path} is part of OtterBot's own install, which a bot may only read.`);
    }
    return place;
  }

  /** The caller closes the file. */
  open({ real, path }: Place): OpenFile {
    if (path === '.') throw new Fault('invalid', `${path} is a folder.`);
    try {
      using parent = new PinnedFolder(dirname(real));
      return openIn(parent, basename(real), path);
    } catch (error) {
      throw fileFault(error, path);
    }
  }

  /** The folder that holds a place, created if need be. */
  async openParent({ real }: Place): Promise<PinnedFolder> {
    return this.#openOrCreate(dirname(real));
  }

  async #openOrCreate(real: string): Promise<PinnedFolder> {
    try {
      return new PinnedFolder(real);
    } catch (error) {
      if (errorCode(error) !== 'ENOENT' || real === this.root) throw error;
    }
    using parent = await this.#openOrCreate(dirname(real));
    const path = parent.at(basename(real));
    if (!fs.existsSync(path)) fs.mkdirSync(path);
    await parent.flush();
    return new PinnedFolder(real);
  }

  child(place: Place, name: string): Place {
    const real = join(place.real, name);
    return { real, path: place.path === '.' ? name : `${place.path}/${name}`, asked: real };
  }
}

/** Opens a plain file for reading. `path` is its name in messages. */
export function openIn(parent: PinnedFolder, name: string, path: string): OpenFile {
  // Checked before opening too: opening a device can set it off, and closing a live database drops its locks.
  refuseUnlessPlain(fs.lstatSync(parent.at(name)), path);
  const fd = parent.open(name, fs.constants.O_RDONLY);
  try {
    const stats = fs.fstatSync(fd);
    refuseUnlessPlain(stats, path);
    return { fd, stats };
  } catch (error) {
    fs.closeSync(fd);
    throw error;
  }
}

function refuseUnlessPlain(stats: fs.Stats, path: string): void {
  if (stats.isDirectory()) throw new Fault('invalid', `${path} is a folder.`);
  if (!stats.isFile()) throw new Fault('invalid', `${path} is a pipe, a socket or a device, not a file.`);
  if (stats.nlink > 1) {
    throw new Fault(
      'forbidden',
      `${path} is a hard link, and its other name may lie outside the working folder.`,
    );
  }
}

/** Reads a file as far as it reached when it was opened. */
export function readWhole({ fd, stats }: OpenFile): Buffer {
  const bytes = Buffer.allocUnsafeSlow(stats.size);
  let filled = 0;
  while (filled < bytes.length) {
    const count = fs.readSync(fd, bytes, filled, bytes.length - filled, filled);
    if (count === 0) break;
    filled += count;
  }
  return bytes.subarray(0, filled);
}

export function readAndClose({ fd, stats }: OpenFile, path: string, limit: number): Buffer {
  try {
    refuseOver(limit, stats.size, path);
    return readWhole({ fd, stats });
  } catch (error) {
    throw fileFault(error, path);
  } finally {
    fs.closeSync(fd);
  }
}

/** As `readAndClose`, for a file that is too large to read on the main thread. */
export async function readInBackground(
  { fd, stats }: OpenFile,
  path: string,
  limit: number,
): Promise<Buffer> {
  try {
    refuseOver(limit, stats.size, path);
    return await promisify(fs.readFile)(fd);
  } catch (error) {
    throw fileFault(error, path);
  } finally {
    fs.closeSync(fd);
  }
}
