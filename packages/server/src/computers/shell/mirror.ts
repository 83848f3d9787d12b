import { closeSync, createReadStream } from 'node:fs';
import { dirname, relative } from 'node:path';
import type { Incoming } from '@otterbot/guest/mirror';
import { MAX_FILE_BYTES } from '@otterbot/guest/protocol';
import { isGone, kindOf, type Stamp, sizeOf, stampOf } from '@otterbot/guest/stamp';
import { MAX_ENTRIES, Tree } from '@otterbot/guest/tree';
import { z } from 'zod';
import { Fault, toFault } from '../../core/errors.ts';
import { createPace } from '../../core/pace.ts';
import { refuseOver } from '../../files/file-faults.ts';
import { describeSize, FILE_LIMITS } from '../../files/limits.ts';
import { type OpenFile, readAndClose, type WorkingFolder } from '../../files/working-folder.ts';
import type { Guest } from '../guest.ts';
import { BATCH_BYTES, batches, MAX_COPY_BYTES } from './batches.ts';

const Held = z.array(z.tuple([z.string(), z.string()]));

/** A `large` file is open, and has yet to be sent. */
type Outgoing = Incoming & { large?: OpenFile };

/** The server's end of a folder's copy in one waking of a workbench, and the way in. */
export class Mirror {
  readonly guest: Guest;
  /** The copy's path from the guest's home. */
  readonly name: string;
  /** Our stamp of each entry when the copy last agreed with it. */
  readonly agreed = new Map<string, Stamp>();
  readonly #tree: Tree;
  readonly #root: string;
  readonly #pace = createPace();
  #isOpen = false;
  #turn: Promise<unknown> = Promise.resolve();

  constructor(guest: Guest, name: string, { root, isSecret }: WorkingFolder) {
    this.guest = guest;
    this.name = name;
    this.#root = root;
    this.#tree = new Tree(root, (path) => isSecret(`${root}/${path}`));
    guest.closed.addEventListener('abort', () => this.#tree.close());
  }

  /** Copying goes one way at a time. */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const turn = this.#turn.then(async () => {
      await this.#open();
      return work();
    });
    this.#turn = turn.catch(() => {});
    return turn;
  }

  /** The paths at which the copy is out of date. */
  async stale(): Promise<string[]> {
    const { changed, stamps } = this.#tree;
    await this.#tree.refresh().catch((error) => {
      throw new Fault(
        'too_large',
        `${this.#root} cannot be copied to the computer. ${toFault(error).message}`,
      );
    });
    for (const path of changed) {
      await this.#pace();
      // What has come to be ignored stays where it is, on both sides.
      if (!stamps.has(path) && !isGone(`${this.#root}/${path}`)) this.agreed.delete(path);
      if (stamps.get(path) === this.agreed.get(path)) changed.delete(path);
    }
    return [...changed];
  }

  agree(path: string, stamp: Stamp | undefined): void {
    if (stamp) this.agreed.set(path, stamp);
    else this.agreed.delete(path);
    // The next look finds whether it still differs.
    this.#tree.changed.add(path);
  }

  /** Brings stale paths up to date, and says what it had to leave out. `force` overwrites the copy's changes. */
  async copyIn(
    folder: WorkingFolder,
    stale: string[],
    force: boolean,
    signal: AbortSignal,
  ): Promise<string[]> {
    const { stamps, changed } = this.#tree;
    const [gone, present]: [string[], string[]] = [[], []];
    let total = 0;
    for (const path of stale.toSorted()) {
      (stamps.has(path) ? present : gone).push(path);
      total += copiedSize(stamps.get(path));
      await this.#pace();
    }
    if (total > MAX_COPY_BYTES) {
      throw new Fault(
        'too_large',
        `${this.#root} has ${describeSize(total)} to copy to the computer, and the limit is ${describeSize(MAX_COPY_BYTES)}. Name some of it in a .gitignore, or use a smaller folder.`,
      );
    }
    const notes: string[] = [];
    for (const paths of batches(gone.reverse().concat(present), (path) => stamps.get(path))) {
      const entries: Incoming[] = [];
      for (const path of paths) {
        const { large, ...entry } = this.#read(folder, path, notes);
        if (large) await this.#sendAhead(large, signal);
        entries.push(entry);
        await this.#pace();
      }
      const input = { name: this.name, entries, force };
      const left = new Set(await this.guest.call('mirror.put', input, z.array(z.string()), signal));
      for (const { path, there } of entries) {
        if (left.has(path)) continue;
        this.agree(path, there);
        changed.delete(path);
      }
    }
    return notes;
  }

  #read(folder: WorkingFolder, path: string, notes: string[]): Outgoing {
    try {
      return readEntry(folder, path, this.#tree.stamps.get(path));
    } catch (error) {
      notes.push(`Not copied in: ${toFault(error).message}`);
      // An older version must not stand in for it.
      return { path };
    }
  }

  /** Sends a file as far as it reached when it was opened, and closes it. */
  async #sendAhead({ fd, stats }: OpenFile, signal: AbortSignal): Promise<void> {
    const { name } = this;
    await using pieces = createReadStream('', { fd, end: stats.size - 1, highWaterMark: BATCH_BYTES });
    await this.guest.send('mirror.piece', { name }, signal);
    for await (const bytes of pieces) await this.guest.send('mirror.piece', { name, bytes }, signal);
  }

  /** Not cut short by a signal, so that what is agreed is known whole or not at all. */
  async #open(): Promise<void> {
    if (this.#isOpen) return;
    for await (const held of this.guest.follow('mirror.held', this.name, Held)) {
      for (const [path, stamp] of held) if (isPlainPath(path)) this.agree(path, stamp);
      if (this.agreed.size > 2 * MAX_ENTRIES) throw tooManyFiles();
      await this.#pace();
    }
    this.#isOpen = true;
  }
}

export const tooManyFiles = () => new Fault('too_large', 'The computer names too many files.');

/** Relative, and with no step that leads anywhere but down. */
export const isPlainPath = (path: string) =>
  path.length < 4096 && !path.includes('\0') && path.split('/').every((name) => !/^\.{0,2}$/.test(name));

const copiedSize = (stamp: Stamp | undefined) => (sizeOf(stamp) > FILE_LIMITS.readBytes ? 0 : sizeOf(stamp));

function readEntry(folder: WorkingFolder, path: string, there: Stamp | undefined): Outgoing {
  if (!there || there === 'folder') return { path, there };
  const place = folder.locate(`./${path}`);
  if (kindOf(there) === 'link') return { path, there, link: relative(dirname(path), place.path) || '.' };
  const file = folder.open(place);
  const { mode, size, mtimeMs: modifiedMs } = file.stats;
  const entry = { path, there: stampOf(file.stats), file: { mode: mode & 0o777, modifiedMs } };
  // By the stamp that the batches were made from too, so that a batch has one large file at most.
  if (Math.min(size, sizeOf(there)) < BATCH_BYTES)
    return { ...entry, file: { ...entry.file, bytes: readAndClose(file, path, MAX_FILE_BYTES) } };
  if (size > FILE_LIMITS.readBytes) closeSync(file.fd);
  refuseOver(FILE_LIMITS.readBytes, size, path);
  return { ...entry, large: file };
}
