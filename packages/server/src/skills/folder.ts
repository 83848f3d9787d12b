import { type Dirent, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { newId } from '../core/ids.ts';
import { type Files, isLitter, isLooseSkill, isMainFile, isScript, MAIN_FILE } from './names.ts';

const MAX_DEPTH = 6;

export interface Found {
  /** The skill's folder or file, from where the search began. */
  location: string;
  /** Its Markdown file. */
  main: string;
}

const entriesOf = (folder: string) =>
  readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !isLitter(name));

/** A link that leads nowhere, or in a circle, is none. */
const isFolder = (entry: Dirent) =>
  entry.isDirectory() || (entry.isSymbolicLink() && existsSync(`${join(entry.parentPath, entry.name)}/`));

/** The skills' folders at or under `location`. Installers link to a skill's folder, so a link is followed to one. */
export function findFolders(root: string, location = '.', depth = 0): Found[] {
  const entries = entriesOf(join(root, location));
  const main = entries.find((entry) => entry.isFile() && isMainFile(entry.name));
  if (main) return [{ location, main: join(location, main.name) }];
  return entries
    .filter((entry) => depth < MAX_DEPTH && entry.name !== 'node_modules' && isFolder(entry))
    .flatMap((entry) =>
      findFolders(root, join(location, entry.name), entry.isDirectory() ? depth + 1 : MAX_DEPTH),
    );
}

export function findLooseFiles(root: string): Found[] {
  return entriesOf(root)
    .filter((entry) => entry.isFile() && isLooseSkill(entry.name))
    .map(({ name }) => ({ location: name, main: name }));
}

/** The skills in a profile's skills/. A name that starts with a dot is an install under way. */
export function findInstalled(root: string): Found[] {
  if (!statSync(root, { throwIfNoEntry: false })) return [];
  const folders = entriesOf(root).filter((entry) => !entry.name.startsWith('.') && isFolder(entry));
  return [...folders.flatMap(({ name }) => findFolders(root, name, 1)), ...findLooseFiles(root)];
}

/** Links inside a skill are left out: one could bring in any file of the owner's. */
export function readSkill(root: string, { location, main }: Found, count: (bytes: number) => void): Files {
  const files: Files = new Map();
  const read = (path: string, as: string) => {
    count(statSync(path).size);
    files.set(as, readFileSync(path));
  };
  const walk = (folder: string) => {
    for (const entry of entriesOf(join(root, location, folder))) {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) walk(path);
      else if (entry.isFile() && !isMainFile(path)) read(join(root, location, path), path);
    }
  };
  read(join(root, main), MAIN_FILE);
  if (location !== main) walk('.');
  return files;
}

/** The folder is made in `aside` and then renamed, so that a skill is never there in part. */
export async function writeFolder(folder: string, files: Files, aside = dirname(folder)): Promise<void> {
  const [draft, discarded] = [join(aside, newId('.draft')), join(aside, newId('.old'))];
  try {
    for (const [path, bytes] of files) {
      await mkdir(dirname(join(draft, path)), { recursive: true, mode: 0o700 });
      await writeFile(join(draft, path), bytes, {
        flag: 'wx',
        mode: isScript(bytes) ? 0o700 : 0o600,
        flush: true,
      });
    }
    mkdirSync(dirname(folder), { recursive: true });
    if (existsSync(folder)) renameSync(folder, discarded);
    renameSync(draft, folder);
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
  await rm(discarded, { recursive: true, force: true });
}
