import { createHash } from 'node:crypto';
import { closeSync, createReadStream, lstatSync, rmdirSync, type Stats } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { errorCode, Fault } from '../core/errors.ts';
import type { Change, UndoSource, Work } from '../undo/source.ts';
import { ABSENT, chainsOf, hashOrAbsent, standingOf } from '../undo/standing.ts';
import { removeFile, restoreFile } from './durable-write.ts';
import { changedMeanwhile, fileFault, refuseOver } from './file-faults.ts';
import type { FileJobs } from './file-jobs.ts';
import { FILE_LIMITS } from './limits.ts';
import { PinnedFolder } from './pinned-folder.ts';
import type { OpenFolder } from './tools.ts';
import { type Place, readAndClose, type WorkingFolder } from './working-folder.ts';
import type { LoggedWrite, WriteLog } from './write-log.ts';

interface Found {
  folder: WorkingFolder;
  place: Place;
  hash: string;
  stats?: Stats;
}

interface Chain {
  steps: LoggedWrite[];
  first: LoggedWrite;
  last: LoggedWrite;
  isClosed: boolean;
}

/** The kernel stamps files by a clock that lags by up to one tick. */
const TICK_MS = 10;

const isExecutable = (mode: number | null | undefined) => ((mode ?? 0) & 0o100) !== 0;

/** Puts back files from the write log. It looks at the logged paths only, never at the rest of the folder. */
export class FileUndo implements UndoSource {
  readonly #openFolder: OpenFolder;
  readonly #jobs: FileJobs;
  readonly #log: WriteLog;

  constructor(openFolder: OpenFolder, jobs: FileJobs, log: WriteLog) {
    this.#openFolder = openFolder;
    this.#jobs = jobs;
    this.#log = log;
  }

  async *changesOf(work: Work[]): AsyncIterable<Change> {
    const writes = await this.#log.of(work);
    const runs = work.flatMap(({ runs }) => runs);
    const began = runs.reduce((least, { createdAt }) => Math.min(least, Date.parse(createdAt)), Infinity);
    const hasOneFolder = writes.every(({ folder }) => folder === writes[0]?.folder);
    const folders = new Map<string, WorkingFolder>();
    const open = (root: string) => {
      const folder = folders.get(root) ?? this.#openFolder(root);
      folders.set(root, folder);
      return folder;
    };
    for (const chain of chainsOf(writes, ({ folder, path }) => join(folder, path))) {
      const { folder, path, oldBlobId } = chain.first;
      const real = join(folder, path);
      const inert = {
        ...({ kind: 'file', action: oldBlobId ? 'restore' : 'remove' } as const),
        ...{ name: hasOneFolder ? path : real, identity: real },
        diff: async () => '',
        revert: async () => {},
        close: () => this.#log.close(chain.isClosed ? [] : chain.steps),
      };
      try {
        if (chain.isClosed) yield { ...inert, state: 'undone' };
        else yield { ...inert, ...this.#changeOf(chain, await look(open(folder), chain), began) };
      } catch (error) {
        yield { ...inert, state: 'blocked', problem: fileFault(error, path).message };
      }
    }
  }

  overflow(agentId: string, mostBytes: number): string[] {
    return this.#log.overflow(agentId, mostBytes);
  }

  expire(agentId: string, runId: string): Promise<void> {
    return this.#log.expire(agentId, runId);
  }

  #changeOf({ steps, first, last }: Chain, found: Found, began: number) {
    const { folder, place, hash, stats } = found;
    const standing = standingOf(steps, hash);
    const isRunnableAsBefore = isExecutable(stats?.mode) === isExecutable(first.oldMode);
    const state = standing === 'undone' && !isRunnableAsBefore ? 'ready' : standing;
    // A write keeps a file's mode, but for whether it runs. So any other change to that is the owner's.
    const keepsMode = stats && isRunnableAsBefore && steps.every(({ newHash }) => newHash !== ABSENT);
    const mode = keepsMode ? stats.mode : (first.oldMode ?? 0o600);

    const diff = async () => {
      refuseOver(FILE_LIMITS.diffBytes, Math.max(stats?.size ?? 0, first.oldSize), place.path);
      const now = stats && readAndClose(folder.open(place), place.path, FILE_LIMITS.diffBytes);
      return this.#jobs.diff(place.path, now, await this.#log.contentBefore(first));
    };
    const revert = async () => {
      const [name, bytes] = [basename(place.real), await this.#log.contentBefore(first)];
      using parent = await folder.openParent(place);
      const act = bytes ? restoreFile(parent, name, { bytes, mode }, stats) : removeFile(parent, name, stats);
      if (!(await act)) throw changedMeanwhile(place.path);
    };
    return {
      ...{ state, identity: [place.real, hash], diff },
      revert: () => revert().catch((error) => Promise.reject(fileFault(error, place.path))),
      close: () => {
        if (!first.oldBlobId) removeEmptyFolders(found, began - TICK_MS, Date.parse(last.createdAt) + 1000);
        this.#log.close(steps);
      },
    };
  }
}

async function look(folder: WorkingFolder, { first: { folder: root, path }, last }: Chain): Promise<Found> {
  const place = folder.locateForWriting(`./${path}`);
  if (place.real !== join(root, path)) throw new Fault('conflict', `${path} now leads through a link.`);
  const entry = entryAt(place.real);
  // A folder that took a deleted file's place may be emptied and removed by this same undo.
  if (!entry || (entry.isDirectory() && last.newHash === ABSENT)) return { folder, place, hash: ABSENT };
  const file = folder.open(place);
  const { fd, stats } = file;
  if (stats.size <= FILE_LIMITS.inlineBytes)
    return { folder, place, stats, hash: hashOrAbsent(readAndClose(file, path, stats.size)) };
  if (stats.size > FILE_LIMITS.fileBytes) closeSync(fd);
  refuseOver(FILE_LIMITS.fileBytes, stats.size, path);
  const sum = createHash('sha256');
  for await (const chunk of createReadStream('', { fd, highWaterMark: FILE_LIMITS.inlineBytes }))
    sum.update(chunk);
  return { folder, place, stats, hash: sum.digest('hex') };
}

function entryAt(real: string): Stats | undefined {
  try {
    return lstatSync(real, { throwIfNoEntry: false });
  } catch (error) {
    if (errorCode(error) === 'ENOTDIR') return undefined;
    throw error;
  }
}

/** Those above a removed file that were made between these times. On a disk that keeps no birth times, none. */
function removeEmptyFolders({ folder, place }: Found, from: number, to: number): void {
  for (let real = dirname(place.real); real !== folder.root; real = dirname(real)) {
    const born = entryAt(real)?.birthtimeMs;
    if (born === undefined) continue;
    if (born < from || born > to) return;
    try {
      using parent = new PinnedFolder(dirname(real));
      rmdirSync(parent.at(basename(real)));
    } catch {
      // It holds something else.
      return;
    }
  }
}
