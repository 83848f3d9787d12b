import { mkdirSync, rmdirSync } from 'node:fs';
import { basename } from 'node:path';
import type { Settlement } from '@otterbot/guest/mirror';
import { MAX_FILE_BYTES, SET_ASIDE } from '@otterbot/guest/protocol';
import { isInGit, kindOf, type Stamp, sizeOf, stampAt, stampOf } from '@otterbot/guest/stamp';
import { MAX_ENTRIES } from '@otterbot/guest/tree';
import { z } from 'zod';
import { errorCode, Fault } from '../../core/errors.ts';
import { createPace } from '../../core/pace.ts';
import { fileFault, refuseOver } from '../../files/file-faults.ts';
import { isRunByHost } from '../../files/host-files.ts';
import { describeSize } from '../../files/limits.ts';
import type { Place, WorkingFolder } from '../../files/working-folder.ts';
import type { Writer } from '../../files/writer.ts';
import type { ToolContext } from '../../tools/tool.ts';
import { batches, MAX_COPY_BYTES } from './batches.ts';
import { isPlainPath, type Mirror, tooManyFiles } from './mirror.ts';

const Change = z.object({ path: z.string().refine(isPlainPath), here: z.string().max(200).optional() });
type Change = z.infer<typeof Change>;
const Changes = z.array(Change);
const Content = z.object({ bytes: z.instanceof(Uint8Array), isExecutable: z.boolean() }).nullable();
type Content = z.infer<typeof Content>;
const Contents = z.array(Content);

/** Each write waits for the disk, so several go at once. */
const PARALLEL_WRITES = 16;

export interface Copied {
  written: string[];
  deleted: string[];
  /** What was not copied, and why. */
  notes: string[];
}

/** The way out of a mirror. Whatever the guest says, a change meets the same rules as `write_file`. */
export class CopyBack {
  readonly #mirror: Mirror;
  readonly #folder: WorkingFolder;
  readonly #writer: Writer;
  readonly #context: ToolContext;
  readonly #copied: Copied;
  readonly #pace = createPace();
  #bytesLeft = MAX_COPY_BYTES;

  /** What is done is added to `copied`. */
  constructor(mirror: Mirror, folder: WorkingFolder, writer: Writer, context: ToolContext, copied: Copied) {
    this.#mirror = mirror;
    this.#folder = folder;
    this.#writer = writer;
    this.#context = context;
    this.#copied = copied;
  }

  async run(thorough: boolean): Promise<void> {
    const { guest, name, agreed } = this.#mirror;
    const { signal } = this.#context;
    const [changes, gone]: [Change[], Change[]] = [[], []];
    for await (const page of guest.follow('mirror.changes', { name, thorough }, Changes, signal)) {
      for (const change of page) {
        const was = agreed.get(change.path);
        if (was && kindOf(change.here) !== kindOf(was)) gone.push(change);
        if (changes.push(change) > 2 * MAX_ENTRIES) throw tooManyFiles();
      }
      await this.#pace();
    }

    // First what has gone or become another kind of thing, files before their folders.
    const [goneFolders, goneFiles] = split(gone.reverse(), ({ path }) => agreed.get(path) === 'folder');
    const refused = new Set<string>();
    const remove = async (change: Change) => {
      const settlement = await this.#attempt(change, (place) => this.#remove(place));
      if (settlement.setAside) refused.add(change.path);
      return settlement.setAside ? settlement : { path: change.path };
    };
    for (const batch of batches(goneFiles)) await this.#settle(batch, remove, PARALLEL_WRITES);
    for (const batch of batches(goneFolders)) await this.#settle(batch, remove, 1);

    const rest = changes.filter(({ path }) => !refused.has(path));
    const [files, others] = split(
      rest,
      ({ here }) => kindOf(here) === 'file' && sizeOf(here) <= MAX_FILE_BYTES,
    );
    for (const batch of batches(others)) await this.#settle(batch, (change) => this.#other(change), 1);
    for (const batch of batches(files, ({ here }) => here)) {
      const paths = batch.map(({ path }) => path);
      const contents = await guest.call('mirror.read', { name, paths }, Contents, signal);
      const write = (change: Change, index: number) =>
        this.#attempt(change, (place) => this.#write(place, contents[index] ?? null));
      await this.#settle(batch, write, PARALLEL_WRITES);
    }
  }

  /** What was done is settled even if the rest is stopped. */
  async #settle(
    changes: Change[],
    apply: (change: Change, index: number) => Promise<Settlement>,
    width: number,
  ) {
    const settlements: Settlement[] = [];
    const queue = changes.entries();
    const work = async () => {
      for (const [index, change] of queue) settlements.push(await apply(change, index));
    };
    const outcomes = await Promise.allSettled(Array.from({ length: width }, work));
    for (const { path, there } of settlements) this.#mirror.agree(path, there);
    await this.#mirror.guest.send('mirror.settle', { name: this.#mirror.name, settlements });
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  }

  /** `apply` gives the stamp that the entry then has in the working folder. */
  async #attempt(change: Change, apply: (place: Place) => Promise<Stamp | undefined>): Promise<Settlement> {
    const { path } = change;
    this.#context.signal.throwIfAborted();
    try {
      return { ...change, there: await apply(this.#locate(path)) };
    } catch (error) {
      this.#context.signal.throwIfAborted();
      const fault = fileFault(error, path);
      // It stays unsettled, and is tried again after the next command.
      if (fault.code === 'disk_full') throw fault;
      const setAside = stampAt(`${this.#folder.root}/${path}`) !== undefined && !isInGit(path);
      const whereabouts = setAside && change.here ? ` Your version is now ~/${SET_ASIDE}/${path}.` : '';
      this.#copied.notes.push(`Not copied back: ${fault.message}${whereabouts}`);
      return { ...change, setAside };
    }
  }

  #locate(path: string): Place {
    if (isInGit(path)) throw new Fault('forbidden', `${path} is Git's own.`);
    if (this.#context.agent.policy['file-write'] === 'refuse') {
      throw new Fault('forbidden', `${path} stays here, since you may not write in the working folder.`);
    }
    const place = this.#folder.locateForWriting(`./${path}`);
    if (place.path !== path)
      throw new Fault('invalid', `${path} is a link or another name for ${place.path}.`);
    return place;
  }

  async #other(change: Change): Promise<Settlement> {
    const { path, here } = change;
    if (!here) return change;
    return this.#attempt(change, async (place) => {
      refuseOver(MAX_FILE_BYTES, sizeOf(here), path);
      if (here !== 'folder') throw new Fault('invalid', `${path} is a link.`);
      if (stampAt(place.real) !== 'folder') await this.#inParent(place, mkdirSync);
      return 'folder';
    });
  }

  async #remove(place: Place): Promise<undefined> {
    if (!stampAt(place.real)) return;
    if (this.#mirror.agreed.get(place.path) === 'folder') {
      // It stays if it holds something that was never in the mirror.
      await this.#inParent(place, rmdirSync).catch(
        (error) => errorCode(error) === 'ENOTEMPTY' || Promise.reject(error),
      );
    } else if (await this.#put(place, undefined)) {
      this.#copied.deleted.push(place.path);
    }
  }

  async #write(place: Place, content: Content): Promise<Stamp | undefined> {
    if (!content) throw new Fault('invalid', `${place.path} could not be read.`);
    this.#bytesLeft -= content.bytes.length;
    if (this.#bytesLeft < 0) {
      throw new Fault(
        'too_large',
        `${place.path} is past the ${describeSize(MAX_COPY_BYTES)} that one command may write.`,
      );
    }
    if (await this.#put(place, content)) this.#copied.written.push(place.path);
    return stampAt(place.real);
  }

  #put(place: Place, content: NonNullable<Content> | undefined): Promise<boolean> {
    const { path } = place;
    return this.#writer.put(this.#folder, place, content, this.#context, (stats) => {
      if (isRunByHost(this.#folder, place)) {
        throw new Fault(
          'forbidden',
          `The owner's machine may run ${path}, so change it with write_file, which asks.`,
        );
      }
      if (stampOf(stats) !== this.#mirror.agreed.get(path)) {
        throw new Fault(
          'conflict',
          `${path} was changed in the working folder too, and that version stands.`,
        );
      }
    });
  }

  async #inParent(place: Place, act: (path: string) => unknown): Promise<void> {
    using parent = await this.#folder.openParent(place);
    act(parent.at(basename(place.real)));
  }
}

function split<Item>(items: Item[], test: (item: Item) => boolean): [Item[], Item[]] {
  const { yes = [], no = [] } = Object.groupBy(items, (item) => (test(item) ? 'yes' : 'no'));
  return [yes, no];
}
