import { execFileSync } from 'node:child_process';

export const MiB = 1024 * 1024;

/** Space on disk, as `du` counts it. */
export function diskBytes(folder: string): number {
  return Number.parseInt(execFileSync('du', ['-sk', folder], { encoding: 'utf8' }), 10) * 1024;
}
