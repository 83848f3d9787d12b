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

export interface WalkOptions {
  /** Whether to go into a folder. A link to a folder is never gone into, so there are no cycles. */
  enter(entry: Entry): boolean;
  onUnreadable?(path: string): void;
}

/** The entries under a folder, by name, without protected places, links that lead out, pipes or devices. */
export function* walk(folder: WorkingFolder, start: Place, options: WalkOptions): Generator<Entry> {
  let pinned: PinnedFolder | undefined;
  try {
    pinned = new PinnedFolder(start.real);
    const dirents = readdirSync(pinned.path, { withFileTypes: true });
    for (const dirent of dirents.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const place = folder.child(start, dirent.name);
      if (folder.isSecret(place.real)) continue;
      const entry = dirent.isSymbolicLink()
        ? linkEntry(folder, place, dirent)
        : plainEntry(pinned, place, dirent);
      if (!entry) continue;
      yield entry;
      if (!dirent.isDirectory() || !options.enter(entry)) continue;
      try {
        yield* walk(folder, place, options);
      } catch {
        options.onUnreadable?.(place.path);
      }
    }
  } catch (error) {
    throw fileFault(error, start.path);
  } finally {
    pinned?.close();
  }
}

function plainEntry(parent: PinnedFolder, { path }: Place, dirent: Dirent): Entry | undefined {
  if (!dirent.isFile() && !dirent.isDirectory()) return undefined;
  const { name } = dirent;
  return {
    name,
    path,
    isFolder: dirent.isDirectory(),
    stats: () => lstatSync(parent.at(name), { throwIfNoEntry: false }),
    open: () => openIn(parent, name, path),
  };
}

function linkEntry(folder: WorkingFolder, link: Place, { name }: Dirent): Entry | undefined {
  try {
    const target = folder.locate(link.real);
    const stats = lstatSync(target.real);
    if (!stats.isFile() && !stats.isDirectory()) return undefined;
    const isFolder = stats.isDirectory();
    return { name, path: link.path, isFolder, stats: () => stats, open: () => folder.open(target) };
  } catch {
    // It is broken, or it leads to where a bot may not go.
    return undefined;
  }
}
