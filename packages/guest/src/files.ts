import { appendFile, mkdir, readdir, readFile, stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { HOME, MAX_FILE_BYTES } from './protocol.ts';

const MAX_LISTED = 5000;

const isHidden = (name: string) => name.startsWith('.');

/** Paths are absolute, or from the home. */
export const fileCalls = {
  async 'files.read'(path: string): Promise<Uint8Array> {
    const stats = await stat(resolve(HOME, path));
    if (!stats.isFile()) throw new Error(`${path} is not a file.`);
    if (stats.size > MAX_FILE_BYTES) throw new Error(`${path} is over ${MAX_FILE_BYTES / 2 ** 20} MiB.`);
    return readFile(resolve(HOME, path));
  },

  async 'files.append'({ path, bytes }: { path: string; bytes: Uint8Array }): Promise<void> {
    await mkdir(dirname(resolve(HOME, path)), { recursive: true });
    await appendFile(resolve(HOME, path), bytes);
  },

  async 'files.list'(path: string) {
    const names = (await readdir(resolve(HOME, path))).sort(
      (a, b) => Number(isHidden(a)) - Number(isHidden(b)) || (a < b ? -1 : 1),
    );
    const entries = names.slice(0, MAX_LISTED).map(async (name) => {
      const stats = await stat(resolve(HOME, path, name)).catch(() => undefined);
      if (!stats?.isFile() && !stats?.isDirectory()) return [];
      const kind = stats.isFile() ? ('file' as const) : ('folder' as const);
      return { name, path: join(path, name), kind, bytes: stats.size, modifiedAt: stats.mtime.toISOString() };
    });
    return { items: (await Promise.all(entries)).flat(), cut: names.length > MAX_LISTED };
  },
};
