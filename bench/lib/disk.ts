import { execFileSync } from 'node:child_process';

export const MiB = 1024 * 1024;

/** Space on disk, as `du` counts it. */
export function diskBytes(folder: string, exclude: string[] = []): number {
  const args = ['-s', '--block-size=1', ...exclude.map((pattern) => `--exclude=${pattern}`), folder];
  return Number.parseInt(execFileSync('du', args, { encoding: 'utf8' }), 10);
}
