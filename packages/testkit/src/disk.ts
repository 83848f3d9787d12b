import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The lines that commands have appended to a file, which is how tests count effects. */
export function linesIn(...path: string[]): string[] {
  const file = join(...path);
  return existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : [];
}

/** Every file under a folder, by its path. */
export function filesUnder(folder: string): Map<string, Buffer> {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  return new Map(
    entries.map(({ parentPath, name }) => [join(parentPath, name), readFileSync(join(parentPath, name))]),
  );
}

/** A process that has ended and is yet to be collected is not. */
export function isAlive(pid: string | number): boolean {
  try {
    return process.kill(Number(pid), 0) && !/\) Z /.test(linesIn(`/proc/${pid}/stat`).join());
  } catch {
    return false;
  }
}
