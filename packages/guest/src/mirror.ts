import * as fs from 'node:fs';
import { dirname } from 'node:path';
import { type Agreement, Journal } from './journal.ts';
import { HOME, SET_ASIDE } from './protocol.ts';
import { isGone, isInGit, kindOf, type Stamp, stampAt, statsAt } from './stamp.ts';
import { Tree } from './tree.ts';

/** An entry as the server has it. With no `there`, it has gone. */
export interface Incoming {
  path: string;
  there?: Stamp;
  /** With no `bytes`, they were sent ahead in pieces. */
  file?: { bytes?: Uint8Array; mode: number; modifiedMs: number };
  link?: string;
}

export interface Settlement {
  path: string;
  here?: Stamp;
  there?: Stamp;
  /** The server keeps its own version, and will send it. */
  setAside?: boolean;
}

const PAGE_ENTRIES = 1000;

/** A long list in one message would hold up the server's thread. */
function* pagesOf<Entry>(entries: Entry[]): Generator<Entry[]> {
  for (let at = 0; at < entries.length; at += PAGE_ENTRIES) yield entries.slice(at, at + PAGE_ENTRIES);
}

/** The copy of one of the server's folders. */
class Mirror {
  readonly #root: string;
  /** Where the pieces of a large file gather, so that no command sees a part of it. */
  readonly #pieces: string;
  readonly #journal: Journal;
  readonly #tree: Tree;

  constructor(name: string) {
    this.#root = `${HOME}/${name}`;
    this.#pieces = `${HOME}/.mirrors/${name}.pieces`;
    this.#tree = new Tree(this.#root, isInGit);
    this.#journal = new Journal(`${HOME}/.mirrors/${name}.jsonl`);
    fs.mkdirSync(this.#root, { recursive: true });
    const paths = [...this.#journal.agreed.keys()];
    if (this.#journal.isFromEarlierBoot) {
      // A power cut can empty or lose files that were copied in, which must not pass for a command's doing.
      const doubtful = paths.filter((path) => !this.#isAgreed(path, stampAt(this.#at(path))));
      this.settle(doubtful.map((path) => ({ path, setAside: true })));
    }
    this.#journal.compact();
    for (const path of paths) if (!isInGit(path)) this.#tree.changed.add(path);
  }

  /** The server's stamps of what is here. Git's files are sent again if a command removed them. */
  async *held(): AsyncGenerator<[string, Stamp][]> {
    const held = [...this.#journal.agreed.values()].flatMap(([path, , there]): [string, Stamp][] =>
      there && !(isInGit(path) && !statsAt(this.#at(path))) ? [[path, there]] : [],
    );
    yield* pagesOf(held);
  }

  /** In order, so that a folder comes before what it holds. */
  async *changes(thorough: boolean): AsyncGenerator<{ path: string; here?: Stamp }[]> {
    await this.#tree.refresh(thorough);
    const { changed, stamps } = this.#tree;
    // What has come to be ignored, or cannot be seen, is no longer mirrored. It has not been deleted.
    const unseen = [...changed].filter((path) => !stamps.has(path) && !isGone(this.#at(path)));
    if (unseen.length > 0) this.#journal.record(unseen.map((path) => [path]));
    for (const path of changed) if (this.#isAgreed(path, stamps.get(path))) changed.delete(path);
    yield* pagesOf([...changed].sort().map((path) => ({ path, here: stamps.get(path) })));
  }

  read(path: string) {
    try {
      const { mode } = fs.statSync(this.#at(path));
      return { bytes: fs.readFileSync(this.#at(path)) as Uint8Array, isExecutable: (mode & 0o100) !== 0 };
    } catch {
      // It has gone since, or cannot be read.
      return null;
    }
  }

  settle(settlements: Settlement[]): void {
    const agreements = settlements.map(({ path, here, there, setAside }): Agreement => {
      if (!setAside) return [path, here, there];
      if (statsAt(this.#at(path))) {
        const aside = `${HOME}/${SET_ASIDE}/${path}`;
        fs.rmSync(aside, { recursive: true, force: true });
        fs.mkdirSync(dirname(aside), { recursive: true });
        fs.renameSync(this.#at(path), aside);
      }
      return [path];
    });
    this.#journal.record(agreements);
  }

  /** With no bytes, it begins a new file. */
  addPiece(bytes: Uint8Array | undefined): void {
    if (bytes) fs.appendFileSync(this.#pieces, bytes);
    else fs.rmSync(this.#pieces, { force: true });
  }

  /** Gives the paths that it left alone, because they have changed here too or cannot be written. */
  put(entries: Incoming[], force: boolean): string[] {
    const left: string[] = [];
    const agreements = entries.flatMap((entry): Agreement[] => {
      const { path, there } = entry;
      const here = stampAt(this.#at(path));
      const isSame = here === there && kindOf(here) !== 'file';
      try {
        if (force || isInGit(path) || isSame || this.#isAgreed(path, here)) {
          this.#write(entry, here);
          // If the next command deletes it, the tree will never have seen it.
          if (!isInGit(path)) this.#tree.changed.add(path);
          return [[path, stampAt(this.#at(path)), there]];
        }
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code === 'ENOSPC') throw error;
      }
      left.push(path);
      return [];
    });
    this.#journal.record(agreements);
    fs.rmSync(this.#pieces, { force: true });
    return left;
  }

  #write({ path, there, file, link }: Incoming, here: Stamp | undefined): void {
    const at = this.#at(path);
    if (here === 'folder' && there === 'folder') return;
    // A folder that still holds ignored files stays.
    if (here === 'folder' && !there && fs.readdirSync(at).length > 0) return;
    if (here) fs.rmSync(at, { recursive: true });
    if (there) fs.mkdirSync(there === 'folder' ? at : dirname(at), { recursive: true });
    if (link) fs.symlinkSync(link, at);
    if (!file) return;
    if (file.bytes) {
      fs.writeFileSync(at, file.bytes, { mode: file.mode });
    } else {
      fs.chmodSync(this.#pieces, file.mode);
      fs.renameSync(this.#pieces, at);
    }
    fs.utimesSync(at, new Date(), new Date(file.modifiedMs));
  }

  #isAgreed(path: string, here: Stamp | undefined): boolean {
    return (this.#journal.agreed.get(path)?.[1] ?? undefined) === here;
  }

  #at(path: string): string {
    return `${this.#root}/${path}`;
  }
}

/** `name` is a mirror's path from the home. */
export function mirrorCalls() {
  const mirrors = new Map<string, Mirror>();
  const open = (name: string) => {
    const mirror = mirrors.get(name) ?? new Mirror(name);
    mirrors.set(name, mirror);
    return mirror;
  };
  return {
    'mirror.held': (name: string) => open(name).held(),
    'mirror.changes': (input: { name: string; thorough: boolean }) =>
      open(input.name).changes(input.thorough),
    'mirror.read': ({ name, paths }: { name: string; paths: string[] }) =>
      paths.map((path) => open(name).read(path)),
    'mirror.settle': (input: { name: string; settlements: Settlement[] }) =>
      open(input.name).settle(input.settlements),
    'mirror.piece': ({ name, bytes }: { name: string; bytes?: Uint8Array }) => open(name).addPiece(bytes),
    'mirror.put': (input: { name: string; entries: Incoming[]; force: boolean }) =>
      open(input.name).put(input.entries, input.force),
  };
}
