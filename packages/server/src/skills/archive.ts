import { isUtf8 } from 'node:buffer';
import { posix } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import { zipSync } from 'fflate';
import { type Entry, fromBufferPromise, getFileNameLowLevel, validateFileName, type ZipFile } from 'yauzl';
import { Fault } from '../core/errors.ts';
import { type Files, isLitter, isLooseSkill, isMainFile, isScript, MAIN_FILE } from './names.ts';

const MAX_DEPTH = 10;
const UTF8_FLAG = 0x800;
const UNIX = { system: 3, typeMask: 0o170000, link: 0o120000, script: 0o100755, file: 0o100644 };

export const isZip = (bytes: Uint8Array) => bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 9) < 9;

/** A zip's plain files by their paths. Links are left out, as they are from a folder. */
async function entriesOf(zip: ZipFile): Promise<Map<string, Entry>> {
  const entries = new Map<string, Entry>();
  for await (const entry of zip.eachEntry()) {
    // macOS writes UTF-8 without saying so.
    const flags = isUtf8(entry.fileNameRaw) ? UTF8_FLAG : 0;
    const name = getFileNameLowLevel(flags, entry.fileNameRaw, entry.extraFields, false);
    if (validateFileName(name) || name.includes('\0')) {
      throw new Fault(
        'invalid',
        `The zip has an entry that leads outside its folder: ${JSON.stringify(name)}.`,
      );
    }
    const isLink = ((entry.externalFileAttributes >>> 16) & UNIX.typeMask) === UNIX.link;
    if (!isLink && !name.endsWith('/') && !name.split('/').some(isLitter))
      entries.set(posix.normalize(name), entry);
  }
  return entries;
}

/** The outermost skill that a path belongs to, and its path there. */
function placeOf(path: string, roots: Set<string>): [location: string, inside: string] | undefined {
  const parts = path.split('/');
  if (roots.size === 0)
    return parts.length <= 2 && isLooseSkill(posix.basename(path)) ? [path, MAIN_FILE] : undefined;
  for (let depth = 0; depth < Math.min(parts.length, MAX_DEPTH); depth++) {
    const [root, inside] = [posix.join(...parts.slice(0, depth)), parts.slice(depth).join('/')];
    if (roots.has(root)) return [root, isMainFile(inside) ? MAIN_FILE : inside];
  }
}

/** The skills in a zip, by their folder or file. Only their files are unpacked, none past the size that `count` was told. */
export async function unzipSkills(
  bytes: Buffer,
  count: (bytes: number) => void,
): Promise<Map<string, Files>> {
  try {
    const zip = await fromBufferPromise(bytes, { decodeStrings: false });
    const entries = await entriesOf(zip);
    const roots = new Set(
      [...entries.keys()].filter((path) => isMainFile(posix.basename(path))).map(posix.dirname),
    );
    const skills = new Map<string, Files>();
    for (const [path, entry] of entries) {
      const [location, inside] = placeOf(path, roots) ?? [];
      if (!location || !inside) continue;
      count(Math.max(entry.uncompressedSize, entry.compressedSize));
      const content = await buffer(await zip.openReadStreamPromise(entry));
      if (crc32(content) !== entry.crc32) throw new Error(`${path} does not match its checksum`);
      skills.set(location, (skills.get(location) ?? new Map()).set(inside, content));
    }
    return skills;
  } catch (cause) {
    if (cause instanceof Fault) throw cause;
    throw new Fault('invalid', `The zip is damaged or has a password (${(cause as Error).message}).`, {
      cause,
    });
  }
}

export function zipSkill({ name, files }: { name: string; files: Files }): Uint8Array {
  const entries = [...files].map(([path, bytes]) => [
    `${name}/${path}`,
    [bytes, { os: UNIX.system, attrs: (isScript(bytes) ? UNIX.script : UNIX.file) << 16 }],
  ]);
  return zipSync(Object.fromEntries(entries));
}
