import type { Stats } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Fault } from '../core/errors.ts';
import { createPace } from '../core/pace.ts';
import { clip } from '../core/text.ts';
import type { Effect, PreparedCall, ToolContext, ToolResult } from '../tools/tool.ts';
import type { Work } from '../undo/source.ts';
import { hashOrAbsent } from '../undo/standing.ts';
import { clearDraft, removeFile, replaceFile } from './durable-write.ts';
import { changedMeanwhile, fileFault } from './file-faults.ts';
import type { FileJobs } from './file-jobs.ts';
import { isRunByHost } from './host-files.ts';
import { FILE_LIMITS } from './limits.ts';
import { fold } from './paths.ts';
import { PinnedFolder } from './pinned-folder.ts';
import type { Change } from './plan-change.ts';
import { type Place, readAndClose, readInBackground, type WorkingFolder } from './working-folder.ts';
import type { WriteLog } from './write-log.ts';

const SHOWN_DIFF_CHARS = 50_000;

interface Job {
  folder: WorkingFolder;
  place: Place;
  change: Change;
  context: ToolContext;
}

type Target = Omit<Job, 'change'>;
type Content = { bytes: Uint8Array; isExecutable?: boolean };
type Current = { bytes: Buffer; stats: Stats } | undefined;

/** Every change to a file: judged, recorded and then made, one at a time for each file. */
export class Writer {
  readonly #jobs: FileJobs;
  readonly #log: WriteLog;
  /** The last write queued for each file. Lanes order the calls of one step only. */
  readonly #queues = new Map<string, Promise<unknown>>();

  constructor(jobs: FileJobs, log: WriteLog) {
    this.#jobs = jobs;
    this.#log = log;
  }

  async prepare(
    folder: WorkingFolder,
    path: string,
    change: Change,
    context: ToolContext,
  ): Promise<PreparedCall> {
    const place = folder.locateForWriting(path);
    const job = { folder, place, change, context };
    const isEdit = !('content' in change);
    const plan = (current: Current) => this.#jobs.plan(place.path, current?.bytes, change, context.signal);
    const cardFields = (diff: string) => {
      if (diff.length > FILE_LIMITS.cardChars) {
        throw new Fault('too_large', `The change to ${place.path} needs approval, and is too large to show.`);
      }
      return [
        { label: 'File', text: place.real },
        { label: 'Change', text: diff, format: 'diff' as const },
      ];
    };
    const effect: Effect = {
      kind: 'file-write',
      target: place.real,
      summary: `${isEdit ? 'Edit' : 'Write'} ${place.path}`,
      fields: async () => cardFields((await plan(await readCurrent(job))).diff),
      // Whether the text matched tells what the file holds.
      reads: isEdit ? `Edit ${place.path}` : undefined,
      // A second edit can match again, inside the text that the first put in.
      repeatable: !isEdit,
    };
    if (!isRunByHost(folder, place))
      return { effect, execute: () => this.#inTurn(job, () => this.#write(job)) };

    const current = await readCurrent(job);
    const fields = cardFields((await plan(current)).diff);
    const boundTo = hashOrAbsent(current?.bytes);
    const summary = `${effect.summary}, which this machine may run`;
    return {
      effect: { ...effect, kind: 'host', undoable: true, summary, fields: () => fields, boundTo },
      execute: () => this.#inTurn(job, () => this.#write(job, boundTo)),
    };
  }

  /**
   * Writes bytes as they are, or with no content deletes the file. `check` sees the file that would be
   * replaced, and refuses by throwing. Tells whether there was anything to change.
   */
  put(
    folder: WorkingFolder,
    place: Place,
    content: Content | undefined,
    context: ToolContext,
    check: (current: Stats | undefined) => void,
  ): Promise<boolean> {
    const target = { folder, place, context };
    return this.#inTurn(target, async () => {
      const current = await readCurrent(target);
      if (isAlready(current, content)) return false;
      check(current?.stats);
      await this.#replace(target, current, content);
      return true;
    });
  }

  /** Removes the drafts of writes that a crash cut off. A write is logged before its draft is made. */
  async clearDrafts(cutOff: Work[]): Promise<void> {
    const pace = createPace();
    for (const { folder, path } of await this.#log.of(cutOff)) {
      const real = join(folder, path);
      // In turn, since the run may be writing the file again. Its folder may have gone since.
      await this.#queue(real, async () => {
        using parent = new PinnedFolder(dirname(real));
        clearDraft(parent, basename(real), 'write');
      }).catch(() => {});
      await pace();
    }
  }

  async #inTurn<Result>({ place, context }: Target, write: () => Promise<Result>): Promise<Result> {
    try {
      return await this.#queue(place.real, write);
    } catch (error) {
      context.signal.throwIfAborted();
      throw fileFault(error, place.path);
    }
  }

  #queue<Result>(real: string, write: () => Promise<Result>): Promise<Result> {
    const key = fold(real);
    const turn = (this.#queues.get(key) ?? Promise.resolve()).then(write, write);
    this.#queues.set(key, turn);
    return turn.finally(() => this.#queues.get(key) === turn && this.#queues.delete(key));
  }

  async #write(job: Job, boundTo?: string): Promise<ToolResult> {
    const { place, change, context } = job;
    const { path } = place;
    const current = await readCurrent(job);
    if (boundTo !== undefined && hashOrAbsent(current?.bytes) !== boundTo) throw changedMeanwhile(path);
    const { bytes, diff, report } = await this.#jobs.plan(path, current?.bytes, change, context.signal);
    if (current?.bytes.equals(bytes))
      return { text: `${path} already has this content.`, details: { files: [path] } };

    await this.#replace(job, current, { bytes });
    return { text: report, details: { diff: clip(diff, SHOWN_DIFF_CHARS), files: [path] } };
  }

  async #replace({ folder, place, context }: Target, current: Current, content?: Content): Promise<void> {
    const [{ path }, name] = [place, basename(place.real)];
    context.signal.throwIfAborted();
    using parent = await folder.openParent(place);
    const old = current && { bytes: current.bytes, mode: current.stats.mode & 0o777 };
    await this.#log.record(context, { folder: folder.root, path, old, bytes: content?.bytes });
    const isDone = content
      ? await replaceFile(parent, name, content.bytes, current?.stats, content.isExecutable)
      : await removeFile(parent, name, current?.stats);
    if (!isDone) throw changedMeanwhile(path);
  }
}

function isAlready(current: Current, content: Content | undefined): boolean {
  if (!current || !content) return !current && !content;
  const wasExecutable = (current.stats.mode & 0o100) !== 0;
  return current.bytes.equals(content.bytes) && (content.isExecutable ?? wasExecutable) === wasExecutable;
}

async function readCurrent({ folder, place }: Target): Promise<Current> {
  try {
    const file = folder.open(place);
    const read = file.stats.size > FILE_LIMITS.inlineBytes ? readInBackground : readAndClose;
    const bytes = await read(file, place.path, FILE_LIMITS.fileBytes);
    // Renaming over it would succeed, but somebody meant it to stay as it is.
    if ((file.stats.mode & 0o200) === 0) throw new Fault('invalid', `${place.path} is marked read-only.`);
    return { bytes, stats: file.stats };
  } catch (error) {
    if (error instanceof Fault && error.code === 'not_found') return undefined;
    throw error;
  }
}
