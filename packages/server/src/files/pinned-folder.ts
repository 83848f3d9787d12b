import * as fs from 'node:fs';
import { promisify } from 'node:util';
import { Fault } from '../core/errors.ts';

const { O_RDONLY, O_DIRECTORY, O_NOFOLLOW, O_NONBLOCK, O_NOCTTY } = fs.constants;

/** From sys/fcntl.h on macOS, where it refuses a link in any part of the path. Node does not name it. */
const O_NOFOLLOW_ANY = 0x2000_0000;
const NO_LINKS = process.platform === 'darwin' ? O_NOFOLLOW_ANY : O_NOFOLLOW;
const HAS_PROC = process.platform === 'linux';

export const flush = promisify(fs.fsync);

/**
 * An open folder that was checked to be the one at a real path. On Linux its entries are reached through
 * the descriptor, so a link swapped into the path afterwards leads nowhere new.
 */
export class PinnedFolder {
  readonly #fd: number;
  /** Stands for the folder in a call to `fs`. */
  readonly path: string;

  constructor(real: string) {
    this.#fd = fs.openSync(real, O_RDONLY | O_DIRECTORY | NO_LINKS);
    this.path = HAS_PROC ? `/proc/self/fd/${this.#fd}` : real;
    try {
      const opened = HAS_PROC ? fs.readlinkSync(this.path) : fs.realpathSync.native(real);
      if (opened !== real) throw new Fault('conflict', 'A folder was moved while it was opened. Try again.');
    } catch (error) {
      fs.closeSync(this.#fd);
      throw error;
    }
  }

  at(name: string): string {
    return `${this.path}/${name}`;
  }

  /** Never follows a link, and never waits on a pipe or a device. */
  open(name: string, flags: number, mode?: number): number {
    return fs.openSync(this.at(name), flags | NO_LINKS | O_NONBLOCK | O_NOCTTY, mode);
  }

  /** Makes the changes to its entries durable. */
  flush(): Promise<void> {
    return flush(this.#fd);
  }

  [Symbol.dispose](): void {
    fs.closeSync(this.#fd);
  }
}
