import { type Dirent, lstatSync, readdirSync, type Stats } from 'node:fs';
import { fileFault } from './file-faults.ts';
import { PinnedFolder } from './pinned-folder.ts';
import { type OpenFile, openIn, type Place, type WorkingFolder } from './working-folder.ts';

/** A file or folder that a bot may reach. Its methods work only until the walk moves on. */
export interface Entry {
  name: string;
  /** From the working folder. For a link, the path of the link itself. */
  path: string;
  isFolder: boolean;
  /** Undefined if it has gone since. */
  stats(): Stats | undefined;
  open(): OpenFile;
}

export type Named = Pick<Entry, 'name' | 'isFolder'>;

export interface WalkOptions {
  /** Whether to go into a folder. A link to a folder is never gone into, so there are no cycles. */
  enter(entry: Entry): boolean;
  onUnreadable?(path: string): void;
  /** Which of a folder's entries to give, and in what order. By default all, by name. */
  arrange?<Item extends Named>(items: Item[]): Item[];
}

const byName = <Item extends Named>(items: Item[]) => items.sort((a, b) => (a.name < b.name ? -1 : 1));

/** The entries under a folder, without protected places, links that lead out, pipes or devices. */
export function* walk(folder: WorkingFolder, start: Place, options: WalkOptions): Generator<Entry> {
  try {
    using pinned = new PinnedFolder(start.real);
    const items = readdirSync(pinned.path, { withFileTypes: true }).flatMap(
      (dirent) => itemOf(folder, start, dirent) ?? [],
    );
    for (const { name, isFolder, link } of (options.arrange ?? byName)(items)) {
      const place = folder.child(start, name);
      if (folder.isSecret(place.real)) continue;
      const entry = { name, path: place.path, isFolder, ...(link ?? reachIn(pinned, name, place.path)) };
      yield entry;
      if (!isFolder || link || !options.enter(entry)) continue;
      try {
        yield* walk(folder, place, options);
      } catch {
        options.onUnreadable?.(place.path);
      }
    }
  } catch (error) {
    throw fileFault(error, start.path);
  }
}

type Reach = Pick<Entry, 'stats' | 'open'>;

const reachIn = (parent: PinnedFolder, name: string, path: string): Reach => ({
  stats: () => lstatSync(parent.at(name), { throwIfNoEntry: false }),
  open: () => openIn(parent, name, path),
});

const isPlain = (kind: Dirent | Stats) => kind.isFile() || kind.isDirectory();

/** Only a link costs a call to the system, so a page of a large folder pays little for the rest. */
function itemOf(
  folder: WorkingFolder,
  parent: Place,
  dirent: Dirent,
): (Named & { link?: Reach }) | undefined {
  const { name } = dirent;
  if (!dirent.isSymbolicLink()) return isPlain(dirent) ? { name, isFolder: dirent.isDirectory() } : undefined;
  try {
    const target = folder.locate(folder.child(parent, name).real);
    const stats = lstatSync(target.real);
    const link = { stats: () => stats, open: () => folder.open(target) };
    return isPlain(stats) ? { name, isFolder: stats.isDirectory(), link } : undefined;
  } catch {
    // It is broken, or it leads to where a bot may not go.
    return undefined;
  }
}
