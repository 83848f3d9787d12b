import { existsSync } from 'node:fs';
import { join } from 'node:path';

/** Those of these programs that are on the PATH. It runs none of them. */
export function findPrograms(names: string[]): string[] {
  const folders = process.env.PATH?.split(':') ?? [];
  return names.filter((name) => folders.some((folder) => existsSync(join(folder, name))));
}
