import { type FSWatcher, readdirSync, readFileSync, statfsSync, watch } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { setImmediate as nextTurn } from 'node:timers/promises';
import ignore, { type Ignore } from 'ignore';
import { isInGit, kindOf, type Stamp, stampOf, statsAt } from './stamp.ts';

export const MAX_ENTRIES = 200_000;
/** Up to this size, looking at everything is as quick as watching. */
const SMALL = 300;
/** A folder's own size tells roughly how many names it has. Past this, listing it would hold up the thread. */
const CROWDED_BYTES = 100_000;
/** The kernel drops events without a word once 16,384 are waiting. */
const TRUSTED_EVENTS = 4000;
/** Writes through a memory map raise no event. */
const TRUSTED_MS = 300_000;
/** NFS, SMB (three ways), FUSE and 9P, where others can write with no event here. */
const REMOTE_DISKS = [0x6969, 0x517b, 0xff534d42, 0xfe534d42, 0x65735546, 0x01021997];
/** Built for one system, and of no use on the other. */
const ALWAYS_IGNORED = 'node_modules/\n__pycache__/\n.venv/\n.otterbot_*.tmp';

type Rules = { prefix: string; patterns: Ignore }[];

interface Folder {
  inode?: number;
  names: Set<string>;
  children: Map<string, Folder>;
  patterns?: Ignore;
  watcher?: FSWatcher;
  /** Watched, and not heard from since it was listed. */
  isQuiet?: boolean;
}

const newFolder = (): Folder => ({ names: new Set(), children: new Map() });
const patternsOf = (text: string) => ignore({ ignorecase: false, allowRelativePaths: true }).add(text);

/**
 * What lies under a folder, less what .gitignore names. Both ends of a mirror keep one. On Linux a large
 * tree is watched, so that finding nothing changed takes no look at the disk.
 */
export class Tree {
  readonly stamps = new Map<string, Stamp>();
  /** Paths whose stamps have changed. The user of the tree deletes those that it has dealt with. */
  readonly changed = new Set<string>();
  readonly #root: string;
  readonly #skip: (path: string) => boolean;
  readonly #top = newFolder();
  readonly #baseRules = [{ prefix: '', patterns: patternsOf(ALWAYS_IGNORED) }];
  #lastLook = Promise.resolve();
  #events = 0;
  #looked = 0;
  #wholeAt = Number.NEGATIVE_INFINITY;
  /** Every folder is, so there is no need to go through them. */
  #isQuiet = false;
  #isClosed = false;
  #canWatch = false;

  constructor(root: string, skip: (path: string) => boolean) {
    this.#root = root;
    this.#skip = skip;
  }

  /** With `thorough`, it looks at everything. */
  refresh(thorough = false): Promise<void> {
    const look = () => this.#refresh(thorough);
    this.#lastLook = this.#lastLook.then(look, look);
    return this.#lastLook;
  }

  async #refresh(thorough: boolean): Promise<void> {
    // inotify queues an event before the write returns, so two turns of the loop deliver all that came before.
    await nextTurn();
    await nextTurn();
    const isWhole =
      thorough || this.#events > TRUSTED_EVENTS || performance.now() - this.#wholeAt > TRUSTED_MS;
    const inode = statsAt(this.#root)?.ino;
    this.#events = 0;
    this.#canWatch =
      process.platform === 'linux' && !!inode && !REMOTE_DISKS.includes(statfsSync(this.#root).type);
    const [wholeAt, wasSmall] = [isWhole ? performance.now() : this.#wholeAt, this.stamps.size <= SMALL];
    // So that a look that fails midway is followed by a whole one.
    this.#wholeAt = Number.NEGATIVE_INFINITY;
    const visit = async (isDeep: boolean) => {
      if (this.#isQuiet && !isDeep) return;
      this.#isQuiet = true;
      await this.#visit(this.#top, '', this.#baseRules, isDeep);
    };
    await visit(isWhole || inode !== this.#top.inode);
    // The folders that were listed while it was still small have no watchers yet.
    if (wasSmall && this.stamps.size > SMALL) await visit(false);
    this.#top.inode = inode;
    this.#wholeAt = wholeAt;
  }

  close(): void {
    this.#isClosed = true;
    this.#isQuiet = false;
    unwatch(this.#top);
  }

  async #visit(folder: Folder, prefix: string, outer: Rules, isDeep: boolean): Promise<void> {
    const isDeepBelow =
      isDeep || !folder.isQuiet ? (await this.#list(folder, prefix, outer)) || isDeep : false;
    const rules = withOwn(folder, prefix, outer);
    for (const [name, child] of folder.children) {
      await this.#visit(child, `${prefix}${name}/`, rules, isDeepBelow);
    }
  }

  /** Tells whether its .gitignore has changed. */
  async #list(folder: Folder, prefix: string, outer: Rules): Promise<boolean> {
    const at = `${this.#root}/${prefix}`;
    this.#watch(folder, at);
    const isCrowded = (statsAt(at)?.size ?? 0) > CROWDED_BYTES;
    const listed =
      (isCrowded ? await readdir(at).catch(() => undefined) : attempt(() => readdirSync(at))) ?? [];
    const rulesStamp = listed.includes('.gitignore') ? stampOf(statsAt(`${at}.gitignore`)) : undefined;
    const hasNewRules = rulesStamp !== this.stamps.get(`${prefix}.gitignore`);
    if (kindOf(rulesStamp) !== 'file') folder.patterns = undefined;
    else if (hasNewRules)
      folder.patterns = attempt(() => patternsOf(readFileSync(`${at}.gitignore`, 'utf8')));

    const rules = withOwn(folder, prefix, outer);
    const missing = new Set(folder.names);
    for (const name of listed) {
      if (++this.#looked % 500 === 0) await nextTurn();
      const path = prefix + name;
      const stats = this.#skip(path) ? undefined : statsAt(at + name);
      const stamp = stampOf(stats);
      if (!stamp || isIgnored(rules, stamp === 'folder' ? `${path}/` : path)) continue;
      missing.delete(name);
      const child = folder.children.get(name);
      if (child && (stamp !== 'folder' || child.inode !== stats?.ino)) this.#drop(folder, prefix, name);
      if (stamp === 'folder' && !folder.children.has(name)) {
        folder.children.set(name, { ...newFolder(), inode: stats?.ino });
      }
      folder.names.add(name);
      if (this.stamps.get(path) !== stamp) this.changed.add(path);
      if (this.stamps.set(path, stamp).size > MAX_ENTRIES) {
        throw new Error(
          `It holds over ${MAX_ENTRIES} files. Name some in a .gitignore, or use a smaller folder.`,
        );
      }
    }
    for (const name of missing) this.#drop(folder, prefix, name);
    return hasNewRules;
  }

  /** Afresh each time, since the folder may be a new one under the old name. */
  #watch(folder: Folder, at: string): void {
    const stale = folder.watcher;
    const stir = () => {
      folder.isQuiet = false;
      this.#isQuiet = false;
      this.#events++;
    };
    const isWorthIt = this.#canWatch && !this.#isClosed && this.stamps.size > SMALL;
    // With no watcher, as when the system has run out of them, the folder is listed every time.
    folder.watcher = isWorthIt
      ? attempt(() => watch(at, { persistent: false }, stir).on('error', stir))
      : undefined;
    folder.isQuiet = folder.watcher !== undefined;
    this.#isQuiet &&= folder.isQuiet;
    stale?.close();
  }

  #drop(folder: Folder, prefix: string, name: string): void {
    const child = folder.children.get(name);
    if (child) this.#forget(child, `${prefix}${name}/`);
    folder.children.delete(name);
    folder.names.delete(name);
    this.stamps.delete(prefix + name);
    this.changed.add(prefix + name);
  }

  #forget(folder: Folder, prefix: string): void {
    folder.watcher?.close();
    for (const name of folder.names) this.#drop(folder, prefix, name);
  }
}

function unwatch(folder: Folder): void {
  folder.watcher?.close();
  folder.isQuiet = false;
  for (const child of folder.children.values()) unwatch(child);
}

const withOwn = ({ patterns }: Folder, prefix: string, outer: Rules) =>
  patterns ? [{ prefix, patterns }, ...outer] : outer;

/** As in Git, the nearest .gitignore that has a say decides. */
function isIgnored(rules: Rules, path: string): boolean {
  if (isInGit(path)) return false;
  for (const { prefix, patterns } of rules) {
    const { ignored, unignored } = patterns.test(path.slice(prefix.length));
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** For what may have gone, or be closed to us. */
function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
