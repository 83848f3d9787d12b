import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { homedir, networkInterfaces } from 'node:os';
import { join, resolve } from 'node:path';

export function isIsolated(): boolean {
  const addresses = Object.values(networkInterfaces()).flat();
  return process.env.OTTERBOT_BENCH_ISOLATED === '1' && addresses.every((address) => address?.internal);
}

/**
 * Runs a command in namespaces of its own, and returns its exit code. It has no network but loopback, an empty
 * home and none of the caller's keys. Its home and every process that it leaves go when it ends.
 */
export function runIsolated(command: string[], { cwd }: { cwd?: string } = {}): number {
  // Not in /tmp, which is often in memory, where a durable write costs nothing.
  mkdirSync(cacheFolder(), { recursive: true });
  const scratch = mkdtempSync(join(cacheFolder(), 'run-'));
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => name.startsWith('OTTERBOT_BENCH_'))),
    OTTERBOT_BENCH_ISOLATED: '1',
    OTTERBOT_BENCH_CACHE: cacheFolder(),
    PATH: `${process.env.PATH}:/usr/sbin:/sbin`,
    HOME: scratch,
    TMPDIR: scratch,
  };
  const user = process.getuid?.() === 0 ? [] : ['--map-root-user'];
  const unshare = [...user, '--net', '--pid', '--mount-proc', '--kill-child'];
  // The shell stays as process 1, to reap orphans and to end the namespace on Ctrl-C.
  const enter = [...unshare, 'sh', '-c', 'trap "exit 130" INT; ip link set lo up && "$@"; exit $?', 'sh'];
  const outliveCtrlC = () => {};
  process.on('SIGINT', outliveCtrlC);
  try {
    if (spawnSync('unshare', [...enter, 'true'], { env, stdio: 'inherit' }).status !== 0) {
      throw new Error('The benchmarks need Linux, `unshare`, `ip`, and the right to make a user namespace.');
    }
    return spawnSync('unshare', [...enter, ...command], { cwd, env, stdio: 'inherit' }).status ?? 1;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
    process.off('SIGINT', outliveCtrlC);
  }
}

/** Where the peers are kept between runs. */
export function cacheFolder(): string {
  return resolve(process.env.OTTERBOT_BENCH_CACHE ?? join(homedir(), '.cache', 'otterbot-bench'));
}
