import { existsSync, lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { Fault } from '../core/errors.ts';

const MAX_LINKS = 40;

/** Whether `path` is `folder` or lies under it. Both are absolute and normal. */
export function isWithin(folder: string, path: string): boolean {
  return (
    path.startsWith(folder) &&
    (path.length === folder.length || path[folder.length] === '/' || folder === '/')
  );
}

/**
 * One spelling for all those that some disk takes for the same path: in any letter case or Unicode
 * form, with the invisible marks that HFS+ skips, or by way of the data volume of macOS.
 */
export function fold(path: string): string {
  const plain = /^[ -~]*$/.test(path)
    ? path
    : path
        .normalize('NFD')
        .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
        .toLowerCase()
        .toUpperCase();
  return plain.toLowerCase().replace(/^\/system\/volumes\/data(?=\/)/, '');
}

/** Where an absolute path leads, or would lead once created: a link to a missing file is followed too. */
export function realPath(path: string, links = { left: MAX_LINKS }): string {
  if (existsSync(path)) return realpathSync.native(path);
  const parent = realPath(dirname(path), links);
  const name = basename(path);
  const target = linkTarget(join(parent, name));
  if (target !== undefined) {
    if (--links.left < 0) throw new Fault('invalid', `${name} is a loop of symbolic links.`);
    return realPath(resolve(parent, target), links);
  }
  // A file that came from a Mac may have its accents apart from their letters, which nobody types.
  const decomposed = join(parent, name.normalize('NFD'));
  return existsSync(decomposed) ? realpathSync.native(decomposed) : join(parent, name);
}

function linkTarget(path: string): string | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ? readlinkSync(path) : undefined;
  } catch {
    // Opening the path will give the cause, once it is known to be inside the working folder.
    return undefined;
  }
}

/** The folded names of some places, and of where those that exist really lie. */
export function spellings(paths: string[]): string[] {
  return paths.flatMap((path) => (existsSync(path) ? [path, realpathSync.native(path)] : [path])).map(fold);
}
